//! `tests/reference/chats.py` compares whole templates with Transformers. These are the other rules.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::{Setup, assert_says};

const TURNS: &str = "{% for m in messages %}{% if m.role in ['user', 'assistant'] %}\
    {{ m.role }} {{ m.content }} end {% endif %}{% endfor %}";

fn setup(template: &str) -> Setup {
    let mut setup = Setup::new(1, 16);
    let words = ["end", "user", "assistant", "a", "b", "c", "tools", "plain", "?"];
    setup.use_words(words.into_iter().map(str::to_owned).zip(0..).collect());
    setup.write("words/chat_template.jinja", template);
    setup.reopen_words();
    setup
}

fn said(role: &str, content: &str) -> Value {
    json!({ "role": role, "content": content })
}

/// Targets are in upper case.
fn shown(setup: &Setup, record: Value) -> String {
    setup.write("chat.jsonl", record.to_string());
    let piece = setup.pieces(&["chat.jsonl"]).remove(0);
    let word = |(at, &token): (usize, &i32)| {
        let word = setup.tokenizer.decode(&[token as u32]).unwrap();
        if piece.counted.contains(&at) { word.to_uppercase() } else { word }
    };
    piece.tokens.iter().enumerate().map(word).join(" ")
}

#[test]
fn an_answer_of_weight_zero_or_in_the_prompt_is_no_target() {
    let tagged = "{% for m in messages %}{{ m.role }} {% if m.role == 'user' %}{{ m.content }} end \
        {% else %}{% generation %}{{ m.content }} end{% endgeneration %} {% endif %}{% endfor %}";
    let [user, first, last] = [said("user", "a"), said("assistant", "b"), said("assistant", "c")];
    let unweighted = json!({ "role": "assistant", "content": "b", "weight": 0 });
    let switched = [("train", false), ("masked", true)]
        .map(|(key, setting)| json!({ "role": "assistant", "content": "b", key: setting }));
    for template in [TURNS, tagged] {
        let (setup, start) = (setup(template), "user a end assistant");
        let both = shown(&setup, json!({ "messages": [user, first, user, last] }));
        assert_eq!(both, format!("{start} B END {start} C END"));
        for record in [
            json!({ "messages": [user, unweighted, user, last] }),
            json!({ "messages": [user, switched[0], user, last] }),
            json!({ "messages": [user, switched[1], user, last] }),
            json!({ "prompt": [user, first, user], "completion": [last] }),
        ] {
            assert_eq!(shown(&setup, record), format!("{start} b end {start} C END"));
        }
    }
}

#[test]
fn what_a_template_leaves_out_is_counted() {
    let (setup, user, answer) = (setup(TURNS), said("user", "a"), said("assistant", "b"));
    let call = json!({ "role": "assistant", "tool_calls": [{ "name": "find" }] });
    let chats = [
        json!({ "messages": [user, answer] }),
        json!({ "messages": [said("system", "Obey"), user, answer] }),
        json!({ "messages": [user, said("critic", "c"), answer] }),
        json!({ "messages": [user, call, user, answer] }),
        json!({ "messages": [user, answer], "tools": [{ "name": "find" }] }),
    ];
    setup.write("chats.jsonl", chats.iter().join("\n"));
    let summary = setup.open(&["chats.jsonl"]).summaries().remove(0);
    let (cases, leaves) = (&summary.notes.incomplete, "the chat template leaves out the");
    assert_eq!((cases.count, summary.targets), (4, 10));
    for (case, end) in cases.first.iter().zip_eq([
        format!("chats.jsonl, line 2: {leaves} text of message 1 (`system`)"),
        format!("chats.jsonl, line 3: {leaves} text of message 2 (`critic`)"),
        format!("chats.jsonl, line 4: {leaves} calls of message 2 (`assistant`)"),
    ]) {
        assert!(case.ends_with(&end), "{case}");
    }
}

#[test]
fn words_that_stand_elsewhere_hide_no_omission() {
    let (user, answer) = (said("user", "a"), said("assistant", "b"));
    let calls = |content, count| json!({ "role": "assistant", "content": content, "tool_calls": vec![json!({ "name": "c" }); count] });
    let first_call =
        TURNS.replace(" end ", " {{ m.tool_calls[0].function.name if m.tool_calls }} end ");
    for (template, chat, targets) in [
        (TURNS, json!({ "messages": [user, said("critic", "b"), answer] }), 2),
        (TURNS, json!({ "messages": [user, answer], "tools": [{ "name": "a" }] }), 2),
        (TURNS, json!({ "messages": [user, calls("b c", 1), user, answer] }), 2),
        (&first_call, json!({ "messages": [user, calls("b", 2)] }), 4),
    ] {
        let setup = setup(template);
        setup.write("chat.jsonl", chat.to_string());
        let summary = setup.open(&["chat.jsonl"]).summaries().remove(0);
        assert_eq!((summary.notes.incomplete.count, summary.targets), (1, targets), "{chat}");
    }
}

#[test]
fn answers_outside_a_loop_are_found_by_their_text() {
    let turn = "{{ m.role }} {{ m.content }} end ";
    let messages = [("user", "b"), ("assistant", "a"), ("user", "b"), ("assistant", "c")];
    let record = json!({ "messages": messages.map(|(role, content)| said(role, content)) });
    for template in [
        "{% for m in messages[:-1] %}TURN{% endfor %}{% set m = messages[-1] %}TURN",
        "{% for i in range(messages | length) %}{% set m = messages[i] %}TURN{% endfor %}",
    ] {
        let marked = shown(&setup(&template.replace("TURN", turn)), record.clone());
        assert_eq!(marked, "user b end assistant A END user b end assistant C END");
    }
}

#[test]
fn a_chat_whose_answers_have_an_unknown_role_is_refused() {
    let setup = setup(TURNS);
    setup
        .write("a.jsonl", json!({ "messages": [said("user", "a"), said("Max", "b")] }).to_string());
    setup.refuses(&["a.jsonl"], &["no message has the role `assistant`; found `user`, `Max`"]);
}

#[test]
fn a_message_that_cannot_be_used_is_named() {
    let setup = setup(TURNS);
    for (message, says) in [
        (
            json!({ "role": "user", "content": [{ "type": "image_url" }] }),
            "`image_url` that is not text",
        ),
        (json!({ "role": "user", "content": 4 }), "has a number as its `content`"),
        (
            json!({ "role": "assistant", "content": null }),
            "needs a `role` and a `content`; found `role`",
        ),
        (json!({ "role": "assistant", "content": "b", "weight": 0.5 }), "neither 0 nor 1"),
        (json!({ "role": "assistant", "content": "b", "mask": true }), "in opposite ways"),
        (
            json!({ "role": "assistant", "tool_calls": [{ "name": "f", "kwargs": { "a": 1 } }] }),
            "it has no `arguments`; found `kwargs`",
        ),
        (
            json!({ "role": "assistant", "tool_calls": [{ "name": "f", "arguments": "{\"a" }] }),
            "no JSON",
        ),
    ] {
        setup.write("bad.jsonl", json!({ "messages": [said("user", "a"), message] }).to_string());
        setup.refuses(&["bad.jsonl"], &["bad.jsonl, line 1: message 2 ", says]);
    }
}

#[test]
fn a_chat_with_tools_takes_the_template_for_tools() {
    let mut setup = setup(&format!("plain {TURNS}"));
    let (messages, for_tools) = (json!([said("assistant", "b")]), format!("tools {TURNS}"));
    let listed = json!([
        { "name": "default", "template": format!("plain {TURNS}") },
        { "name": "tool_use", "template": for_tools },
    ]);
    setup.write("words/additional_chat_templates/tool_use.jinja", &for_tools);
    for _place in ["files", "config"] {
        setup.reopen_words();
        let first = |record| shown(&setup, record)[..5].to_owned();
        assert_eq!(first(json!({ "messages": messages })), "plain");
        assert_eq!(first(json!({ "messages": messages, "tools": [{}] })), "tools");
        let named = json!({ "chat_template": "tool_use" });
        assert_eq!(first(json!({ "messages": messages, "chat_template_kwargs": named })), "tools");

        std::fs::remove_dir_all(setup.path("words/additional_chat_templates")).ok();
        std::fs::remove_file(setup.path("words/chat_template.jinja")).ok();
        let config = json!({ "eos_token": "end", "chat_template": listed });
        setup.write("words/tokenizer_config.json", config.to_string());
    }
}

#[test]
fn a_template_sees_tokens_that_only_the_config_names() {
    let mut setup =
        setup("{% for m in messages %}{{ bos_token }} {{ m.content }} {{ eos_token }}{% endfor %}");
    setup.write("words/tokenizer_config.json", "{}");
    setup.write("words/config.json", r#"{"bos_token_id": 1, "eos_token_id": 0}"#);
    setup.reopen_words();
    assert_eq!(shown(&setup, json!({ "messages": [said("assistant", "b")] })), "user B END");
}

/// A rendering for each answer would take hours here.
#[test]
fn a_chat_may_have_very_many_turns() {
    let mut setup = setup(TURNS);
    setup.shape.seq = 1 << 20;
    let messages = vec![[said("user", "a"), said("assistant", "b")]; 20_000].concat();
    setup.write("long.jsonl", json!({ "messages": messages }).to_string());
    let summary = setup.open(&["long.jsonl"]).summaries().remove(0);
    assert_eq!((summary.tokens, summary.targets), (120_000, 40_000));
}

#[test]
fn chats_need_a_template_that_works() {
    let mut setup = setup("");
    std::fs::remove_file(setup.path("words/chat_template.jinja")).unwrap();
    setup.reopen_words();
    let chat = json!({ "messages": [said("user", "a"), said("assistant", "b")] });
    // No template is a fault of the tokenizer, however few chats there are.
    setup.write("few.jsonl", format!("{0}\n{0}\n{chat}", json!({ "text": "a b" })));
    setup.refuses(&["few.jsonl"], &["line 3", "has none, as is usual for a base model"]);
    assert_says(setup.tokenizer.encode_chat("a"), &["chat_template.jinja"]);

    setup.write("chat.jsonl", chat.to_string());
    for (template, says) in [
        ("{% if %}", "chat template is broken"),
        ("{{ raise_exception('Roles must alternate') }}", "Roles must alternate"),
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "fuel"),
        ("{{ messages | map(attribute='content') | join | upper }}", "cannot tell where"),
    ] {
        setup.write("words/chat_template.jinja", template);
        setup.reopen_words();
        setup.refuses(&["chat.jsonl"], &["line 1", says]);
    }
}

#[test]
fn an_instruction_without_a_template_is_a_prompt() {
    let setup = Setup::new(1, 16);
    setup.write("a.json", r#"[{"instruction": "add", "input": "x", "output": "y"}]"#);
    assert_eq!(setup.texts(&["a.json"]), ["aDD\n\nX\n\ny"]);
}
