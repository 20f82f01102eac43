mod conformance;
mod rules;
mod scenario;
mod settings;
