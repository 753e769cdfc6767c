use llk_engine::{BoardFile, Cell, Drift, Edge, FileFault, Header, MAX_FILE_BYTES};

const CLEAN: &str = "title: Two ponds\ndrift: down\n猫 1 . 鱼\n1 # 鱼 猫\n? ? . .\n";

pub fn fault(text: &str) -> (Option<usize>, FileFault) {
    let error = BoardFile::parse(text).unwrap_err();
    (error.line, error.fault)
}

#[test]
fn files_as_people_save_them_read_like_the_clean_one() {
    let clean = BoardFile::parse(CLEAN).unwrap();
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect();
    let texts = [
        "\u{feff}TITLE: Two ponds  \r\n\r\nDrift : DOWN\r\n  猫 1 0 鱼 \r\n1 # 鱼 猫\t\r\n? ? . .",
        "Two ponds\rdrift: 向下\r猫 1 . 鱼\r1 # 鱼 猫\r? ? . .\r",
        "title：Two ponds\ndrift：ｄｏｗｎ\n猫　１　。　鱼\n１　＃　鱼　猫\n？　？　．　０\n",
        "title: Two ponds,,,\n,,,\ndrift:,down,,\n猫,1,,鱼\n1，#，鱼，猫\n?, ?, ,\n,\n",
        "\"Two ponds\";\"\";\"\";\"\"\n\"drift: down\";;;\n\"猫\";\"1\";\"\";\"鱼\"\n1;\"#\";鱼;猫\n?;?;;\n",
        "Two ponds\t\t\t\ndrift: down\t\t\t\n猫\t1\t\t鱼\n1\t#\t鱼\t猫\n?\t?\t\t\n",
        "```text\nTwo ponds\ndrift: \"down\"\n猫 1 . 鱼\n1 # 鱼\u{200b} 猫\n? ? . .\n```\n",
        "\u{feff}\u{feff}sep=;\nTwo ponds;;;\ndrift:;\"down\";;\n猫;1;0.0;鱼\n1;#;鱼;猫\n?;?;0.00;\n",
    ];
    let mut files: Vec<Vec<u8>> = texts.iter().map(|text| text.as_bytes().to_vec()).collect();
    files.extend([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]);
    for bytes in files {
        assert_eq!(BoardFile::read(&bytes).as_ref(), Ok(&clean), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn titles_keep_their_punctuation() {
    for (line, title) in [
        ("title: 你好，世界！", "你好，世界！"),
        ("\"title: Hi, there: 2\",", "Hi, there: 2"),
        ("Hi, there", "Hi, there"),
        ("Level 2: ponds", "Level 2: ponds"),
        ("第2关：池塘", "第2关：池塘"),
        ("Monday 10:30,", "Monday 10:30"),
        ("Plan A\ndrift: up", "Plan A"),
    ] {
        assert_eq!(BoardFile::parse(&format!("{line}\nA A")).unwrap().header.title.as_deref(), Some(title));
    }
}

#[test]
fn a_row_of_empty_fields_is_a_row_unless_it_sets_off_a_bare_title() {
    for text in [",\nA,A\n,\n", "\t\nA\tA\n\t\n", "drift: up,\n,\nA,A\n,\n", "Title,\n,\n,\nA,A\n,\n"] {
        let board = BoardFile::parse(text).unwrap().board;
        assert_eq!((board.width(), board.height(), board.cells()[0]), (2, 3, Cell::Empty));
    }
}

#[test]
fn picture_names_keep_their_case_and_spaces() {
    let file = BoardFile::parse("a,A,red fox\nA,a,red fox").unwrap();
    assert_eq!(file.names, ["a", "A", "red fox"]);
    assert_eq!(BoardFile::parse(&file.to_string()).unwrap(), file);
}

#[test]
fn level_keys_are_read_and_written() {
    let file = BoardFile::parse(
        "title-zh: 心\nEdge: Closed\nkinds: 1\nclock: 2:30\ntools: 3 2 1\nstars: 90 1:00\ntheme: Food\n? ?",
    )
    .unwrap();
    let header = Header {
        goal: llk_engine::Goal::CLEAR,
        title: None,
        title_zh: Some("心".into()),
        kinds: Some(1),
        clock: Some(150),
        tools: Some(llk_engine::Tools { hints: 3, shuffles: 2, bombs: 1 }),
        stars: Some(llk_engine::StarTimes { two: 90, three: 60 }),
        theme: Some("food".into()),
    };
    assert_eq!((&file.header, file.board.edge(), file.board.drift()), (&header, Edge::Closed, Drift::None));
    assert_eq!(BoardFile::parse(&file.to_string()).unwrap(), file);
}

#[test]
fn errors_name_the_line_and_the_cause() {
    assert_eq!(
        fault("A A B\n\nB C C\nD D"),
        (Some(4), FileFault::RowLength { found: 2, expected: 3, model_line: 1 })
    );
    assert_eq!(fault("A A\nB C C\nB D D").0, Some(1));
    assert_eq!(fault("A A\nA B\nB ."), (Some(1), FileFault::OddCount { name: "A".into(), count: 3 }));
    assert_eq!(fault("A A\nA a"), (Some(2), FileFault::OddCount { name: "a".into(), count: 1 }));
    assert_eq!(fault(". .\n? ."), (Some(2), FileFault::OddCount { name: "?".into(), count: 1 }));
    assert_eq!(fault("A A\ndrift: up"), (Some(2), FileFault::LateKey { key: "drift".into() }));
    assert_eq!(
        fault("drift: up\ndrift: down\nA A"),
        (Some(2), FileFault::RepeatedKey { key: "drift".into() })
    );
    assert!(
        matches!(fault("gravity2: down\nA A"), (Some(1), FileFault::UnknownKey { known, .. }) if known.contains("drift"))
    );
    assert!(
        matches!(fault("drift: in\nA A"), (Some(1), FileFault::BadValue { expected, .. }) if expected.contains("inward"))
    );
    for empty in ["", "title: x", ". #\n0 ."] {
        assert_eq!(fault(empty), (None, FileFault::NoTiles));
    }
    let gbk = BoardFile::read(b"A A\n\xc3\xa8 \xb9\xb7 \xb9\xb7").unwrap_err();
    assert_eq!(
        gbk.to_string(),
        "line 2: this is not Unicode text; save it as UTF-8 (in Excel, as \"CSV UTF-8\")"
    );
}

#[test]
fn limits_are_exact() {
    let grid = |width: usize, height: usize| format!("{}\n", "A ".repeat(width)).repeat(height);
    let pictures = |count: usize| {
        (0..count)
            .map(|n| format!("p{n} p{n}\n"))
            .collect::<Vec<_>>()
            .chunks(5)
            .map(|c| c.concat().replace('\n', " ") + &". . ".repeat(5 - c.len()) + "\n")
            .collect::<String>()
    };
    assert!(BoardFile::parse(&grid(48, 48)).is_ok() && BoardFile::parse(&pictures(64)).is_ok());
    assert_eq!(fault(&grid(49, 2)), (Some(1), FileFault::TooManyCells));
    assert_eq!(fault(&grid(2, 49)), (Some(49), FileFault::TooManyCells));
    assert_eq!(fault(&grid(2, 100_000)).1, FileFault::TooManyCells);
    assert_eq!(fault(&pictures(65)).1, FileFault::TooManyKinds);
    assert_eq!(BoardFile::read(&vec![b' '; MAX_FILE_BYTES + 1]).unwrap_err().fault, FileFault::TooLarge);
}
