mod abilities;
mod cards;
mod conformance;
mod measures;
mod position;
mod scenario;
mod settings;
mod turns;
