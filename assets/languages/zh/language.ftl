language-in-english = Chinese
language-name = 简体中文
language-of-system = 跟随系统
option-language = 语言 / Language
option-language-help = 译文由语言模型生成，未经人工审校。
notice-no-font = 找不到{ $language }字体，游戏将以英文显示。请安装 Noto Serif CJK 等字体后重新启动。
notice-bad-language = 部分译文无法读取：{ $cause }
