mod abilities;
mod cards;
mod conformance;
mod scenario;
mod settings;
mod turns;
