### The language itself.

# A translation gives its language's name in English here, and in its own words below.
language-in-english = English
language-name = { $english }
language-of-system = System
option-language = Language
option-language-help = The translations are a language model's, and have not been reviewed.
notice-no-font = There is no font for { $language } here, so the game is in English. Install one, such as Noto Serif CJK, and start again.
notice-bad-language = Some of the translation cannot be read: { $cause }
