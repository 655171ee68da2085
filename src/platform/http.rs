//! Requests to the model server.
