mod conformance;
mod recount;
