//! What Mindmap says to a model and how it reads the answer.
