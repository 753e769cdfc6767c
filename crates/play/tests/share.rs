//! Share codes, and the one reader of codes and board files.

use llk_engine::{Board, BoardFile, Cell, Drift, Edge, FileFault, Kind, MAX_FILE_BYTES, Random, random};
use llk_play::share::{
    CodeError, MAX_COMMANDS, MAX_SHUFFLES, OpenError, Opened, decode, encode, encode_run, read_board,
};
use llk_play::{Command, Difficulty, Game, Mode, Outcome, Replay, Rules, Setup, Supply};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The envelope as `docs/formats.md` gives it.
fn sealed(version: char, body: &str) -> String {
    let base62 = |number: u64, places: u32| -> String {
        (0..places).rev().map(|place| DIGITS[(number / 62u64.pow(place) % 62) as usize] as char).collect()
    };
    let signed = format!("LLK{version}{}{body}", base62(body.len() as u64, 3));
    format!("{signed}{}", base62(crc32fast::hash(signed.as_bytes()).into(), 6))
}

fn setup_of(text: &str) -> Setup {
    Setup::from_file(Mode::File, &BoardFile::parse(text).unwrap(), 0).unwrap()
}

fn shuffled_board((width, height): (usize, usize), kinds: usize, gaps: usize, random: &mut Random) -> Board {
    let tiles = ((width * height).saturating_sub(gaps) / 2).max(1) * 2;
    let mut cells: Vec<Cell> = (0..tiles).map(|i| Cell::Tile(Kind((i / 2 % kinds) as u8))).collect();
    cells.resize_with(width * height, || if random.random_ratio(1, 3) { Cell::Stone } else { Cell::Empty });
    cells.shuffle(random);
    let edge = if random.random() { Edge::Open } else { Edge::Closed };
    Board::new(width, cells, edge, *Drift::ALL.choose(random).unwrap()).unwrap()
}

/// A game with every sort of command in it.
fn meddled(setup: Setup, commands: usize, random: &mut Random) -> Replay {
    let mut game = Game::new(setup);
    for _ in 0..commands {
        let tiles: Vec<_> = game.board().tiles().map(|(pos, _)| pos).collect();
        let Some((&a, &b)) = tiles.choose(random).zip(tiles.choose(random)) else { break };
        let link = game.board().moves().choose(random).map(|pair| [pair.to, pair.from].into());
        let command = match random.random_range(0..20) {
            0 => Some(Command::Hint),
            1 | 2 => Some(Command::Undo(random.random_range(1..4))),
            3 | 4 => Some(Command::Redo),
            5 if random.random_ratio(1, 9) => Some(Command::Reveal),
            5..9 => Some(Command::Bomb([a, b].into())),
            9 => None,
            _ => link.map(Command::Link),
        };
        match command {
            Some(command) => drop(game.apply(command)),
            None => drop(game.shuffle(random.random())),
        }
        game.advance(1 << random.random_range(6..22));
    }
    game.replay()
}

/// What a code keeps of a game.
fn as_shared(replay: &Replay) -> Replay {
    let mut run = replay.clone();
    run.setup = Setup::unproven(Mode::Shared, run.setup.rules, run.setup.board);
    for (_, command) in &mut run.commands {
        if let Command::Shuffle { proof, .. } = command {
            proof.clear();
        }
    }
    run
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let number = || prop_oneof![0..200u32, 4000..4400u32, any::<u32>()];
    let supply = || {
        let (counted, priced) = (number().prop_map(Supply::Counted), number().prop_map(Supply::Priced));
        prop_oneof![Just(Supply::Free), Just(Supply::Off), counted, priced]
    };
    let (clock, stars) = (prop::option::of(number()), prop::option::of([number(), number()]));
    (clock, supply(), supply(), number(), stars).prop_map(|(clock, hints, shuffles, bombs, stars)| Rules {
        clock,
        hints,
        shuffles,
        bombs,
        stars,
    })
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_board_comes_back(size in (1..=48usize, 2..=48usize), kinds in 1..=64usize, gaps in 0..40usize, rules in any_rules(), seed: u64) {
        let setup = Setup::unproven(Mode::Shared, rules, shuffled_board(size, kinds, gaps, &mut random(seed)));
        let shared = decode(&encode(&setup)).unwrap();
        prop_assert_eq!((shared.setup, shared.run), (setup, None));
    }

    #[test]
    fn a_run_comes_back(size in (1..8usize, 2..7usize), kinds in 1..9usize, gaps in 0..12usize, rules in any_rules(), seed: u64) {
        let random = &mut random(seed);
        let board = shuffled_board(size, kinds, gaps, random);
        let replay = meddled(Setup::unproven(Mode::File, rules, board), 40, random);
        prop_assert_eq!(decode(&encode_run(&replay)).unwrap().run, Some(as_shared(&replay)));
    }
}

/// A game written out in full, so that no dealer has a part in it. Its second shuffle moves a tile.
const SAMPLE_GAME: &str = r#"{
    "setup": {"mode": "shared", "large": false, "carried": 0, "proof": [], "title": null, "theme": null, "names": [],
        "rules": {"clock": 9000, "hints": {"priced": 20}, "shuffles": {"counted": 40}, "bombs": 1, "stars": [200, 90]},
        "board": {"drift": "down", "edge": "closed", "rows": ["AAB.", "CB#C", "DDAA"]}},
    "commands": [[12, {"link": [[1, 2], [1, 1]]}], [50, "hint"], [300, {"bomb": [[2, 1], [2, 4]]}], [301, {"undo": 2}],
        [302, "redo"], [303, "redo"], [304, {"undo": 1}],
        [9000, {"shuffle": {"board": {"drift": "down", "edge": "closed", "rows": ["..A.", "BB#A", "CCDD"]}, "proof": []}}],
        [9010, {"shuffle": {"board": {"drift": "down", "edge": "closed", "rows": ["A.A.", "BB#.", "DDCC"]}, "proof": []}}],
        [9020, {"link": [[1, 1], [1, 3]]}], [9030, "reveal"]],
    "time": 9030, "score": 0}"#;

/// Codes that are out in the world. Add to these, and never change one.
const SAMPLE_RUN: &str = "LLK100y079NKWjIK58X65Ew3oE86qfLa8FE5eh627X42XXZRdJgfHSK25GkfFi0AeD03Jg1wU";
const SAMPLE_DRIFTS: [(&str, &str); 13] = [
    ("none", "LLK1009000311qI14E51tn"),
    ("down", "LLK1009000311rI14BXIta"),
    ("up", "LLK1009000311sI14COlRB"),
    ("left", "LLK1009000311tI146RRG0"),
    ("right", "LLK1009000311uI148R4Tb"),
    ("split-vertical", "LLK1009000311vI14AQjoQ"),
    ("split-horizontal", "LLK1009000311wI1491Jyn"),
    ("gather-vertical", "LLK1009000311xI14GYiP2"),
    ("gather-horizontal", "LLK1009000311yI14GGgDv"),
    ("shear-horizontal", "LLK1009000311zI14IHbNW"),
    ("shear-vertical", "LLK10090003nZ0I13YCIJE"),
    ("outward", "LLK10090003nZ1I13WCSZz"),
    ("inward", "LLK10090003nZ2I13YkCNi"),
];

#[test]
fn version_one_stays_readable() {
    let game: Replay = serde_json::from_str(SAMPLE_GAME).unwrap();
    assert_eq!(decode(SAMPLE_RUN).unwrap().run.unwrap().commands, game.commands);
    assert_eq!(decode(SAMPLE_RUN).unwrap().setup, game.setup);
    assert_eq!(encode_run(&game), SAMPLE_RUN);
    for (drift, code) in SAMPLE_DRIFTS {
        let setup = decode(code).unwrap().setup;
        assert_eq!(setup.board, setup_of(&format!("drift: {drift}\nA B\nA B")).board);
        assert_eq!((setup.rules.hints, setup.rules.clock, setup.rules.bombs), (Supply::Free, None, 3));
    }
}

#[test]
fn the_score_is_recomputed() {
    let mut game = Game::new(Setup { carried: 500, ..setup_of("A A") });
    game.apply(Command::Link(game.board().moves()[0])).unwrap();
    let code = encode_run(&Replay { score: 99_999, ..game.replay() });
    assert_eq!(code, encode_run(&game.replay()));
    assert_eq!(decode(&code).unwrap().run.unwrap().score, 10);
}

/// A whole 16 × 10 game: 20 hints, 10 moves undone, 5 pauses of an hour, a few seconds for each
/// move, and a shuffle at each of these tile counts.
fn long_game(kinds: usize, shuffles: &[usize], seed: u64) -> Replay {
    let random = &mut random(seed);
    let rows = format!("# . {}\n{}", "? ".repeat(14), format!("{}\n", "? ".repeat(16)).repeat(9));
    let file = BoardFile::parse(&format!("kinds: {kinds}\n{rows}")).unwrap();
    let mut game = Game::new(Setup::from_file(Mode::File, &file, seed).unwrap());
    let mut line = game.setup().proof.clone().into_iter();
    while game.outcome().is_none() {
        let tiles = game.board().tile_count();
        for _ in shuffles.iter().filter(|&&count| count == tiles) {
            let dealt = llk_engine::reshuffle(game.board(), random.random()).unwrap();
            game.apply(Command::Shuffle { board: Box::new(dealt.board), proof: Vec::new() }).unwrap();
            line = dealt.solution.into_iter();
        }
        let link = Command::Link(line.next().unwrap());
        let hint = (tiles % 8 == 6).then_some(Command::Hint);
        let undone = (tiles % 16 == 8).then(|| [link.clone(), Command::Undo(1)]);
        for command in hint.into_iter().chain(undone.into_iter().flatten()).chain([link]) {
            game.advance(random.random_range(500..20_000));
            game.apply(command).unwrap();
        }
        game.advance(if tiles % 32 == 4 { 3_600_000 } else { 0 });
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    game.replay()
}

/// `--nocapture` prints the lengths in `docs/formats.md`.
#[test]
fn codes_for_16_by_10_are_short() {
    let most = Supply::Counted(u32::MAX);
    let rules = Rules {
        clock: Some(u32::MAX),
        hints: most,
        shuffles: most,
        bombs: u32::MAX,
        stars: Some([u32::MAX; 2]),
    };
    let worst = encode(&Setup::unproven(Mode::File, rules, shuffled_board((16, 10), 64, 8, &mut random(1))));
    println!(
        "Classic {}, worst {}",
        encode(&Setup::classic(Difficulty::Normal, false, 1)).len(),
        worst.len()
    );
    assert!(worst.len() <= 250);
    for (kinds, shuffles) in [
        (20, &[][..]),
        (64, &[]),
        (20, &[140, 120, 100, 80, 60, 40, 20]),
        (40, &[130, 104, 78, 52, 26]),
        (64, &[128, 96, 64, 32]),
        (64, &[158, 158]),
    ] {
        let length = |seed| {
            let code = encode_run(&long_game(kinds, shuffles, seed));
            assert!(decode(&code).unwrap().run.is_some());
            code.len()
        };
        let longest = (0..20).map(length).max().unwrap();
        println!("{kinds} pictures, shuffles at {shuffles:?}: {longest}");
        assert!(longest <= 900);
    }
}

#[test]
fn a_code_survives_a_chat() {
    let code = SAMPLE_RUN;
    assert!(code.chars().all(|c| c.is_ascii_alphanumeric()));
    let broken = |every: usize, gap: &str| {
        code.as_bytes().chunks(every).map(|part| str::from_utf8(part).unwrap()).collect::<Vec<_>>().join(gap)
    };
    let wide: String = code.chars().map(|c| char::from_u32(u32::from(c) + 0xFEE0).unwrap()).collect();
    for text in [
        format!("Try this, 100% fun: {code} and tell me what you get"),
        format!("https://example.org/LLK2/play?x=1#{code}&y=2"),
        format!("https://example.org/#{}", broken(9, "%0D%0A%E3%80%80")),
        format!("来比一比「{wide}」。"),
        format!("> `{}`", broken(20, "\r\n> ")),
        broken(1, " \u{200b}"),
        format!("{} oops, again: **{code}**", &code[..20]),
    ] {
        assert_eq!(decode(&text), Ok(decode(code).unwrap()), "{text}");
    }
}

#[test]
fn damage_is_named() {
    let code = SAMPLE_RUN;
    for text in ["", "hello", "llk code", "LLK is a game", "L L K 1"] {
        assert_eq!(decode(text), Err(CodeError::NotFound));
    }
    for at in 4..code.len() {
        assert_eq!(decode(&code[..at]), Err(CodeError::Cut));
        assert!(decode(&format!("{}{}", &code[..at], &code[at + 1..])).is_err());
    }
    for at in [3].into_iter().chain(7..code.len()) {
        let other = if &code[at..=at] == "2" { "3" } else { "2" };
        assert_eq!(decode(&format!("{}{other}{}", &code[..at], &code[at + 1..])), Err(CodeError::Altered));
    }
    let body = &code[7..code.len() - 6];
    assert_eq!(sealed('1', body), code);
    assert_eq!(decode(&sealed('1', &format!("{body}0"))), Err(CodeError::Altered));
    assert_eq!(decode(&sealed('2', "anything")), Err(CodeError::Newer));
}

#[test]
fn a_file_holds_a_board_or_a_code() {
    let utf16: Vec<u8> =
        format!("\u{feff}看：{SAMPLE_RUN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, format!("{SAMPLE_RUN}\n{SAMPLE_RUN}").into_bytes()] {
        assert_eq!(read_board(&bytes), Ok(Opened::Code(decode(SAMPLE_RUN).unwrap())));
    }
    assert!(matches!(read_board(b"title: LLK1\nA A"), Ok(Opened::File(_))));
    assert_eq!(read_board(&SAMPLE_RUN.as_bytes()[..30]), Err(OpenError::Code(CodeError::Cut)));
    let odd = read_board(b"L L K 1 K");
    assert!(matches!(odd, Err(OpenError::File(error)) if matches!(error.fault, FileFault::OddCount { .. })));
}

#[test]
fn a_run_that_a_code_cannot_hold_is_left_out() {
    let setup = setup_of("A A");
    let shuffle = Command::Shuffle { board: Box::new(setup.board.clone()), proof: Vec::new() };
    for (command, most) in
        [(Command::Hint, MAX_COMMANDS), (shuffle, MAX_SHUFFLES as usize), (Command::Redo, 0)]
    {
        let code = |count| {
            encode_run(&Replay {
                commands: vec![(0, command.clone()); count],
                ..Game::new(setup.clone()).replay()
            })
        };
        assert_eq!(decode(&code(most)).unwrap().run.unwrap().commands.len(), most);
        assert_eq!(code(most + 1), encode(&setup));
    }
}

/// 48 × 48 tiles of one picture, with a pair linked and undone 23 times: too many twins to try.
#[test]
fn a_run_that_would_be_slow_to_play_is_neither_written_nor_read() {
    let setup = setup_of(&format!("edge: closed\n{}", format!("{}\n", "A ".repeat(48)).repeat(48)));
    let link = Command::Link([[1, 1].into(), [1, 2].into()].into());
    let commands = [(0, link), (0, Command::Undo(1))].into_iter().cycle().take(46).collect();
    assert_eq!(encode_run(&Replay { commands, ..Game::new(setup.clone()).replay() }), encode(&setup));
    let forged = "LLK102600m955GPE0000W3000W300007000Cc0000W3000W3000W300007000Oc0000W3000W3000W300007000Oc0000W3000W3000W3000Cc000Oc0000W3000W3000W3000Cc04ENQEA";
    assert_eq!(decode(forged), Err(CodeError::Altered));
}

/// Reads within caps on the memory held and on all that is ever allocated, which stands in for time.
fn read_within(bytes: &[u8], held: u64, allocated: u64) -> Result<Opened, OpenError> {
    let mut opened = None;
    let cost = allocation_counter::measure(|| opened = Some(read_board(bytes)));
    assert!(cost.bytes_max <= held && cost.bytes_total <= allocated, "{cost:?} for {} bytes", bytes.len());
    opened.unwrap()
}

fn mutated(original: &[u8], pieces: &[&[u8]], random: &mut Random) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..random.random_range(1..4) {
        let at = random.random_range(0..=bytes.len());
        let end = bytes.len().min(at + [0, 1, 1, 1, 9].choose(random).unwrap());
        bytes.splice(
            at..end,
            pieces.choose(random).unwrap().repeat(*[0, 1, 1, 1, 60].choose(random).unwrap()),
        );
    }
    bytes
}

#[test]
fn fuzzed_codes_with_true_checksums_give_a_valid_game_or_an_error() {
    let random = &mut random(7);
    let small = encode_run(&meddled(setup_of(&"A A A A A A\n".repeat(4)), 30, random));
    let codes =
        [SAMPLE_RUN.to_owned(), SAMPLE_DRIFTS[0].1.to_owned(), small, encode_run(&long_game(20, &[80], 1))];
    let pieces: Vec<&[u8]> = DIGITS.chunks(1).collect();
    let mut accepted = 0;
    for code in codes.iter().cycle().take(6000) {
        let body = mutated(&code.as_bytes()[7..code.len() - 6], &pieces, random);
        let forged = sealed('1', str::from_utf8(&body).unwrap());
        match read_within(forged.as_bytes(), 1 << 20, 4 << 20) {
            Ok(Opened::Code(shared)) => {
                accepted += 1;
                assert!(shared.run.iter().all(|run| run.verify().is_ok()));
                assert_eq!(
                    decode(&shared.run.as_ref().map_or(encode(&shared.setup), encode_run)),
                    Ok(shared)
                );
            }
            other => assert_eq!(other, Err(CodeError::Altered.into())),
        }
    }
    assert!(accepted > 100, "the mutations must reach past the first checks");
}

#[test]
fn fuzzed_files_give_a_board_that_reads_back_or_an_error() {
    let random = &mut random(8);
    let files = [
        "title: Ponds\ndrift: down\n猫 狗 . 鱼\n狗 # 鱼 猫\n? ? ? ?\n",
        "Hi,,\nclock: 5:00,,\n\"a b\",,1\n1,#,a b\n",
        SAMPLE_RUN,
    ];
    let words = [
        " ", ",", ";", "\t", "\n", "\r", "\"", ":", "：", "　", "?", "#", ".", "猫", "1", "%", "\u{feff}",
        "LLK1", "tools:",
    ];
    let pieces: Vec<&[u8]> =
        words.iter().map(|word| word.as_bytes()).chain([&b"\xff\xfe"[..], b"\0"]).collect();
    let mut accepted = 0;
    for file in files.iter().cycle().take(30_000) {
        let bytes = mutated(file.as_bytes(), &pieces, random);
        if let Ok(Opened::File(file)) = read_within(&bytes, 1 << 20, 4 << 20) {
            accepted += 1;
            let again = BoardFile::parse(&file.to_string()).map(|again| again.board);
            assert_eq!(again, Ok(file.board), "{:?}", String::from_utf8_lossy(&bytes));
        }
    }
    assert!(accepted > 1000, "the mutations must reach past the first checks");
}

#[test]
fn the_largest_inputs_stay_within_the_caps() {
    for piece in ["A ", ",", "\n", ",\n", "\"", "\"\",", ":", "，", "LLK1zzz", "LLK1", "%", "title: x\n", "x"]
    {
        let flood = piece.repeat(MAX_FILE_BYTES / piece.len());
        assert!(read_within(flood.as_bytes(), 32 << 20, 128 << 20).is_err());
    }
    // As many shuffles and commands as a code may hold, on the largest board.
    let board = shuffled_board((48, 48), 64, 0, &mut random(1)).with_rules(Edge::Open, Drift::None);
    let shuffle = Command::Shuffle { board: Box::new(board.clone()), proof: Vec::new() };
    let mut commands = vec![(0, shuffle); 80];
    commands
        .extend([(0, Command::Link(board.moves()[0])), (0, Command::Undo(1))].into_iter().cycle().take(400));
    commands.resize(MAX_COMMANDS, (0, Command::Hint));
    let start = Game::new(Setup::unproven(Mode::File, Rules::RELAXED, board)).replay();
    let code = encode_run(&Replay { commands, ..start });
    let opened = read_within(code.as_bytes(), 32 << 20, 128 << 20);
    assert!(matches!(opened, Ok(Opened::Code(shared)) if shared.run.is_some()));
}
