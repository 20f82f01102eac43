//! The Dask script, on a real scheduler and two workers, all on loopback.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::support::{Desk, Ran, repository, wait_until};

const ON_LOOPBACK: &str = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0";

/// A process that ends with the test, however the test ends.
struct Service(Child);

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A program that runs in `desk`, and finds the binary under test as `winrate`.
fn program(desk: &Desk, name: &str, arguments: &str) -> Command {
    let binaries = Path::new(env!("CARGO_BIN_EXE_winrate")).parent().unwrap().display();
    let mut command = Command::new(name);
    command.args(shlex::split(arguments).unwrap()).current_dir(desk.path("."));
    command.env("PATH", format!("{binaries}:{}", std::env::var("PATH").unwrap()));
    command
}

fn dask(desk: &Desk, arguments: &str) -> Service {
    let mut command = program(desk, "dask", &format!("{arguments} {ON_LOOPBACK}"));
    command.env("TMPDIR", desk.path(".")).stderr(Stdio::null());
    Service(command.spawn().expect("dask is on the PATH"))
}

/// A scheduler and two workers, which share a folder that is not the user's.
struct Cluster {
    address: String,
    workers: Vec<Service>,
    _scheduler: Service,
    folder: Desk,
}

impl Cluster {
    fn start() -> Cluster {
        let folder = Desk::new();
        let _scheduler = dask(&folder, "scheduler --port 0 --scheduler-file scheduler.json");
        let read_address = || {
            let file = std::fs::read(folder.path("scheduler.json")).ok()?;
            let file: serde_json::Value = serde_json::from_slice(&file).ok()?;
            Some(file["address"].as_str()?.to_owned())
        };
        wait_until(|| read_address().is_some());
        let address = read_address().unwrap();
        let worker = format!("worker {address} --nthreads 1 --no-nanny");
        let workers = vec![dask(&folder, &worker), dask(&folder, &worker)];
        let wait =
            format!("import distributed; distributed.Client('{address}').wait_for_workers(2, 60)");
        assert!(program(&folder, "python3", "-c").arg(wait).status().unwrap().success());
        Cluster { address, workers, _scheduler, folder }
    }

    fn script(&self, desk: &Desk, arguments: &str) -> Command {
        desk.copy(&repository().join("cluster/winrate_dask.py"), "winrate_dask.py");
        let mut command =
            program(desk, "python3", &format!("winrate_dask.py {} {arguments}", self.address));
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }
}

/// Plays as the Python example does. On a worker it notes its shard's process, or kills it once.
const BOT: &str = "rmdir doomed 2>/dev/null && kill -9 $PPID
[ -d shards ] && touch shards/$PPID
exec python3 big_money.py
";

#[test]
#[ignore = "needs Dask; .ci/run runs it"]
fn a_killed_shard_is_played_again_and_none_outlives_the_script_or_its_worker() {
    let (desk, mut cluster) = (Desk::new(), Cluster::start());
    for desk in [&desk, &cluster.folder] {
        desk.write("bot.sh", BOT).copy(&repository().join("examples/big_money.py"), "big_money.py");
    }
    let run = "run dominion 'exec:sh bot.sh' smithy --seed 1 --threads 1";
    std::fs::create_dir(cluster.folder.path("doomed")).unwrap();
    let short = format!("{run} --games 40 --report");
    let ran = Ran::from(
        cluster.script(&desk, &format!("{short} --shards 4 --out far")).output().unwrap(),
    );
    assert!(ran.status == Some(0) && !cluster.folder.path("doomed").exists(), "{ran:?}");
    desk.ok(&format!("{short} --out near"));
    assert_eq!(desk.read("far/acquired.csv"), desk.read("near/acquired.csv"));

    for is_script_killed in [true, false] {
        let _ = std::fs::remove_dir_all(cluster.folder.path("shards"));
        std::fs::create_dir(cluster.folder.path("shards")).unwrap();
        let endless = format!("{run} --games 1000M --shards 2 --out endless --force");
        let mut script = Some(Service(cluster.script(&desk, &endless).spawn().unwrap()));
        wait_until(|| cluster.folder.names_in("shards").len() == 2);
        if is_script_killed {
            script.take();
        } else {
            cluster.workers.clear();
        }
        // One that nobody has waited for is still listed, but has no command line.
        let runs = |id: &String| {
            std::fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|it| !it.is_empty())
        };
        wait_until(|| !cluster.folder.names_in("shards").iter().any(runs));
    }
}

#[test]
#[ignore = "needs Dask; .ci/run runs it"]
fn a_cluster_that_loses_a_worker_gives_the_bytes_of_a_local_run() {
    let (desk, mut cluster) = (Desk::new(), Cluster::start());
    let doomed = cluster.workers.pop();
    desk.write("mine.toml", desk.ok("show dominion militia").stdout);
    let script = |arguments: &str| cluster.script(&desk, arguments);
    let run = "run dominion mine.toml smithy witch --games 100k --seed 1 --log-games";
    let mut driver = script(&format!("{run} --shards 12 --threads 1 --out far")).spawn().unwrap();
    let mut told = BufReader::new(driver.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(told.any(|line| line == "3 of 12 shards played"));
    drop(doomed);
    let told: Vec<String> = told.collect();
    let ran = Ran::from(driver.wait_with_output().unwrap());
    assert_eq!(ran.status, Some(0), "{told:?}");

    assert_eq!(ran.stdout, desk.ok(&format!("{run} --out near")).stdout);
    desk.assert_same("near", "far");

    let again = Ran::from(script(&format!("{run} --out far")).output().unwrap());
    assert_eq!((again.status, again.stdout), (Some(0), ran.stdout));
    let failed = script("run dominion exec:absent-program random --out failed").output().unwrap();
    let failed = Ran::from(failed);
    assert!(failed.status == Some(1) && failed.stderr.contains("absent-program"), "{failed:?}");
    let distrusted = Ran::from(script("resume --out failed").output().unwrap());
    assert!(distrusted.stderr.contains("--allow-exec"), "{distrusted:?}");

    let short = "run dominion smithy witch --games 100 --seed 1";
    desk.ok(&format!("{short} --out whole"));
    desk.ok(&format!("{short} --plan --out planned"));
    let resumed = Ran::from(script("resume --out planned --quiet").output().unwrap());
    assert!(resumed.status == Some(0) && !resumed.stderr.contains("shards"), "{resumed:?}");
    desk.assert_same("whole", "planned");
}
