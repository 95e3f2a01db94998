//! The party against a scripted room.
