mod conformance;
mod measures;
mod rules;
mod scenario;
mod settings;
