language-in-english = Japanese
language-name = 日本語
language-of-system = システムと同じ
option-language = 言語 / Language
option-language-help =
    翻訳は言語モデルによるもので、
    校閲は受けていません。
notice-no-font = { $language }のフォントがないため、英語で表示します。Noto Serif CJK などを入れてから起動し直してください。
notice-bad-language = 翻訳の一部を読み込めません：{ $cause }
