//! Every screen, as text.
