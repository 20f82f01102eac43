//! The shape of the source: modules point one way, and every game has the same files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The crates whose modules may form no circle.
const SOURCES: &[&str] = &["engine/src", "strategies/src", "sim-cli/src"];

const COMMON_FILES: [&str; 11] = [
    "position", "settings", "state", "moves", "view", "sample", "json", "encode", "event", "scene",
    "assay",
];
const COMMON_FOLDERS: [&str; 3] = ["rules", "cards", "tests"];

/// The names from a crate's root to a module or an item.
type Route = Vec<String>;

/// For each module, those beside it that it uses.
type Uses = BTreeMap<Route, BTreeSet<Route>>;

#[derive(Default)]
struct Module {
    /// What each name that it imports stands for.
    imports: BTreeMap<String, Route>,
    /// Every path that it writes.
    paths: Vec<Route>,
}

struct Crate(BTreeMap<Route, Module>);

fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn entries(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path))
}

/// The words and marks of a file, without its comments and the test module at its end.
fn tokens(source: &str) -> Vec<&str> {
    let code = source.split("\nmod tests {").next().unwrap_or_default();
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
        let mut rest = line.trim_start();
        while let Some(first) = rest.chars().next() {
            let length = match rest.find(|c| !is_word(c)).unwrap_or(rest.len()) {
                0 if rest.starts_with("::") => 2,
                0 => first.len_utf8(),
                word => word,
            };
            tokens.push(&rest[..length]);
            rest = rest[length..].trim_start();
        }
    }
    tokens
}

/// Reads one path, or a tree of them in braces. Adds each with the name that it goes by.
fn read_tree(tokens: &mut &[&str], mut route: Route, found: &mut Vec<(String, Route)>) {
    let mut alias = None;
    while let Some(&token) = tokens.split_off_first() {
        match token {
            "{" => {
                while tokens.first().is_some_and(|&next| next != "}") {
                    read_tree(tokens, route.clone(), found);
                    *tokens = tokens.strip_prefix(&[","]).unwrap_or(tokens);
                }
                tokens.split_off_first();
                return;
            }
            "crate" => route.clear(),
            "super" => drop(route.pop()),
            "self" => {}
            name => route.push(name.to_owned()),
        }
        match *tokens {
            ["::", rest @ ..] => *tokens = rest,
            ["as", name, rest @ ..] => {
                (alias, *tokens) = (Some((*name).to_owned()), rest);
                break;
            }
            _ => break,
        }
    }
    found.push((alias.or(route.last().cloned()).unwrap_or_default(), route));
}

impl Module {
    fn read(here: &Route, source: &str) -> Module {
        let (all, mut module) = (tokens(source), Module::default());
        let mut tokens = &all[..];
        while !tokens.is_empty() {
            let is_import = tokens[0] == "use";
            if !is_import && !matches!(tokens, ["crate" | "super", "::", ..]) {
                tokens = &tokens[1..];
                continue;
            }
            let mut found = Vec::new();
            tokens = &tokens[usize::from(is_import)..];
            read_tree(&mut tokens, here.clone(), &mut found);
            module.paths.extend(found.iter().map(|(_, route)| route.clone()));
            module.imports.extend(found.into_iter().filter(|_| is_import));
        }
        module
    }
}

impl Crate {
    fn read(sources: &str) -> Crate {
        let mut all = Crate(BTreeMap::new());
        all.read_folder(&in_workspace(sources), &[]);
        all
    }

    fn read_folder(&mut self, folder: &Path, route: &[String]) {
        for (name, path) in entries(folder).filter(|(name, _)| name != "tests" && name != "main") {
            let mut route = route.to_vec();
            route.extend((name != "mod" && name != "lib").then_some(name));
            if path.is_dir() {
                self.read_folder(&path, &route);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let module = Module::read(&route, &fs::read_to_string(path).unwrap());
                self.0.insert(route, module);
            }
        }
    }

    /// The module that defines what a path names, behind any re-exports.
    fn home(&self, path: &[String]) -> Route {
        let depth = (0..=path.len()).rfind(|&depth| self.0.contains_key(&path[..depth]));
        let (module, rest) = path.split_at(depth.unwrap_or(0));
        match rest.first().and_then(|name| self.0[module].imports.get(name)) {
            // An import such as `anyhow::anyhow` would otherwise lead back to itself.
            Some(source) if !source.starts_with(&path[..=module.len()]) => {
                self.home(&[source, &rest[1..]].concat())
            }
            _ => module.to_vec(),
        }
    }

    /// A use from one folder into another counts for both whole folders.
    fn uses(&self) -> Uses {
        let mut uses = Uses::new();
        for (user, module) in &self.0 {
            for used in module.paths.iter().map(|path| self.home(path)) {
                let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) else { continue };
                // The parts of a game's rules call each other, so its folder is one unit.
                if fork < 2 || user[0] != "games" {
                    uses.entry(user[..=fork].to_vec()).or_default().insert(used[..=fork].to_vec());
                }
            }
        }
        uses
    }
}

/// The shortest way from `start` back to itself, as in `a -> b -> a`.
fn circle(uses: &Uses, start: &Route) -> Option<String> {
    let (mut ways, mut seen) = (vec![(start, start.join("/"))], BTreeSet::new());
    while !ways.is_empty() {
        let (last, way) = ways.remove(0);
        for next in uses.get(last).into_iter().flatten().filter(|&next| seen.insert(next)) {
            let way = format!("{way} -> {}", next.join("/"));
            if next == start {
                return Some(way);
            }
            ways.push((next, way));
        }
    }
    None
}

fn circles(of: &Crate) -> Vec<String> {
    let uses = of.uses();
    uses.keys().filter_map(|start| circle(&uses, start)).collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    for sources in SOURCES {
        let read = Crate::read(sources);
        assert!(read.uses().len() > 10, "the imports of {sources} were not understood");
        let circles = circles(&read);
        assert!(circles.is_empty(), "in {sources}:\n{}", circles.join("\n"));
    }
}

#[test]
fn a_circle_is_found_behind_a_re_export() {
    let files = [
        ("", "pub use a::{deep::Thing as Renamed, Other};"),
        ("a", ""),
        ("a/deep", "fn make() { super::super::b::make() }"),
        ("b", "use std::fmt;\nuse crate::{c, Renamed};"),
        ("c", "// crate::b is only spoken of.\nmod tests {\n use crate::b;\n}"),
    ];
    let modules = files.map(|(path, source)| {
        let route: Route = path.split_terminator('/').map(str::to_owned).collect();
        let module = Module::read(&route, source);
        (route, module)
    });
    assert_eq!(circles(&Crate(modules.into())), ["a -> b -> a", "b -> a -> b"]);
}

fn games() -> Vec<(String, PathBuf)> {
    let games =
        Vec::from_iter(entries(&in_workspace("engine/src/games")).filter(|it| it.1.is_dir()));
    assert!(games.len() >= 5);
    games
}

#[test]
fn every_game_has_the_same_files() {
    for (game, folder) in games() {
        let has_folder = |name| folder.join(name).join("mod.rs").is_file();
        let has_file = |name| folder.join(name).with_extension("rs").is_file() || has_folder(name);
        let files = COMMON_FILES.into_iter().filter(|&name| !has_file(name));
        let folders = COMMON_FOLDERS.into_iter().filter(|&name| !has_folder(name));
        let lacking: Vec<&str> = files.chain(folders).collect();
        assert!(lacking.is_empty(), "{game} lacks {lacking:?}");
    }
}

#[test]
fn no_game_knows_another() {
    let games: Vec<Route> = games().into_iter().map(|it| vec!["games".to_owned(), it.0]).collect();
    let uses = Crate::read("engine/src").uses();
    for (user, used) in &uses {
        assert!(!games.iter().any(|game| used.contains(game)), "{user:?} uses {used:?}");
    }
    let users = uses.iter().filter(|(_, used)| used.contains(&vec!["games".to_owned()]));
    assert_eq!(Vec::from_iter(users.map(|(user, _)| user.join("/"))), ["internal"]);
}
