//! Saving and opening, in a browser whose stores fill up, roll back and get damaged.

mod closing;
mod damage;
mod migration;
mod saving;
mod simulation;
mod tabs;
mod weakened;

mod browser;
mod stores;
mod writer;
