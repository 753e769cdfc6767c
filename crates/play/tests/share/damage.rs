//! Codes and files that have been through a chat, cut, forged or made too large.

use llk_engine::{BoardFile, Drift, Edge, FileFault, MAX_FILE_BYTES, Random, random};
use llk_play::share::{
    CodeError, MAX_COMMANDS, MAX_SHUFFLES, OpenError, Opened, decode, encode, encode_run, read_board,
};
use llk_play::{Game, Mode, Move, Rules, Run, Setup};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::pinned::{NAMED_RUN, SAMPLE_DRIFTS, SAMPLE_RUN};
use crate::support::{DIGITS, long_game, meddled, sealed, setup_of, shuffled_board};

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
    assert_eq!(decode(&sealed('3', "anything")), Err(CodeError::Newer));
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
    let shuffle = Move::Shuffle { board: Box::new(setup.board.clone()), proof: Vec::new() };
    for (command, most) in [(Move::Hint, MAX_COMMANDS), (shuffle, MAX_SHUFFLES as usize), (Move::Redo, 0)] {
        let code = |count| {
            encode_run(&Run { moves: vec![(0, command.clone()); count], ..Game::new(setup.clone()).run() })
        };
        assert_eq!(decode(&code(most)).unwrap().run.unwrap().moves.len(), most);
        assert_eq!(code(most + 1), encode(&setup));
    }
}

/// 48 × 48 tiles of one picture, with a pair linked and undone 23 times: too many twins to try.
#[test]
fn a_run_that_would_be_slow_to_play_is_neither_written_nor_read() {
    let setup = setup_of(&format!("edge: closed\n{}", format!("{}\n", "A ".repeat(48)).repeat(48)));
    let link = Move::Link([[1, 1].into(), [1, 2].into()].into());
    let commands = [(0, link), (0, Move::Undo(1))].into_iter().cycle().take(46).collect();
    assert_eq!(encode_run(&Run { moves: commands, ..Game::new(setup.clone()).run() }), encode(&setup));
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
    let codes = [
        SAMPLE_RUN.to_owned(),
        NAMED_RUN.to_owned(),
        SAMPLE_DRIFTS[0].1.to_owned(),
        small,
        encode_run(&long_game(20, &[80], 1)),
    ];
    let pieces: Vec<&[u8]> = DIGITS.chunks(1).collect();
    let mut accepted = 0;
    for code in codes.iter().cycle().take(6000) {
        let body = mutated(&code.as_bytes()[7..code.len() - 6], &pieces, random);
        let forged = sealed(code.as_bytes()[3].into(), str::from_utf8(&body).unwrap());
        match read_within(forged.as_bytes(), 1 << 20, 4 << 20) {
            Ok(Opened::Code(shared)) => {
                accepted += 1;
                assert!(shared.run.iter().all(|run| run.load().is_ok()));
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
    let shuffle = Move::Shuffle { board: Box::new(board.clone()), proof: Vec::new() };
    let mut commands = vec![(0, shuffle); 80];
    commands.extend([(0, Move::Link(board.moves()[0])), (0, Move::Undo(1))].into_iter().cycle().take(400));
    commands.resize(MAX_COMMANDS, (0, Move::Hint));
    let start = Game::new(Setup::unproven(Mode::File, Rules::RELAXED, board)).run();
    let code = encode_run(&Run { moves: commands, ..start });
    let opened = read_within(code.as_bytes(), 32 << 20, 128 << 20);
    assert!(matches!(opened, Ok(Opened::Code(shared)) if shared.run.is_some()));
}
