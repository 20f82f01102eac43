mod agreement;
mod files;
mod strength;
