mod conformance;
mod measures;
mod position;
mod rules;
mod scenario;
mod settings;
