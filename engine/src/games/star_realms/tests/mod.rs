mod abilities;
mod cards;
mod conformance;
mod measures;
mod scenario;
mod settings;
mod turns;
