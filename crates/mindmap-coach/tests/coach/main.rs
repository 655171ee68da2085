//! The coach from outside: requests as a server receives them, and responses as it sends them.

mod access;
mod branches;
mod budget;
mod failures;
mod interview;
mod picking;
mod practice;
mod requests;
mod servers;
mod stream;
mod support;
