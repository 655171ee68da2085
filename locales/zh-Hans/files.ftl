# Machine-translated from English.

copy-map = 复制导图
map-copied = 已复制导图，粘贴后为多级列表。
not-copied = 浏览器不允许复制。请改用“导出”。
export = 导出
export-nothing = 导图上还没有卡片。
export-no-draft = 草稿是空的。
export-draft-docx = 草稿（Word）
export-draft-md = 草稿（Markdown）
export-map-as = 导图格式
export-selection = 仅所选的 { $count } 张卡片
export-docx = Word
export-md = Markdown
export-opml = OPML
export-canvas = JSON Canvas
export-svg = SVG 图片
export-png = PNG 图片
export-not-painted = 此浏览器无法生成图片。请改为导出 SVG。
export-review = 时间线和活动…
export-project = 下载项目
export-project-holds = 项目文件包含你的草稿、摘录、全部对话和导图的历史，包括已删除的分支和卡片。资料只包含用到的段落。

import-map = 导入导图
imported =
    已导入 { $cards } 张卡片{ $links ->
        [0] 。
       *[other] 和 { $links } 条连线。
    }
opened-files = 你的文件
loss-empty-card = 已略去 { $count } 张空卡片。
loss-split-text = 有 { $count } 段长文字在其子卡片中接续。
loss-link = 已略去 { $count } 条连线：与其他连线重复，或未连接两张卡片。
loss-undirected = { $count } 条没有箭头的线已变为箭头。
loss-sheet-name = 各画布已合并到一张导图上，不含画布名称。
loss-shortened-label = 已缩短 { $count } 处过长的连线文字。
loss-style = 已略去颜色和图标。
loss-attachment = 已略去 { $count } 个图片或附件。
loss-address = 有 { $count } 个超链接只保留了文字，未保留地址。
loss-revision = 修订均按已接受处理。
loss-comment = 已略去 { $count } 条批注。

open-draft = 打开草稿文件
open-draft-short = 打开文件
draft-opened = 已打开 { $file }。
draft-question = 你已有一份草稿
draft-question-detail = 要把 { $file } 的文字放在哪里？
draft-append = 添加到末尾
draft-replace = 替换我的草稿
draft-apart = 在新项目中打开
draft-restore = 恢复我的草稿

unopened = 未能打开 { $file }。{ $cause }
unopened-too-large = 文件大于 { $megabytes } MB。
unopened-unpacks-too-large = 文件解压后大于 { $megabytes } MB。
unopened-too-long = 文件超过了草稿 { $limit } 个字符的上限。
unopened-too-deep = 文件的嵌套超过 { $limit } 层。
unopened-empty = 文件中没有文字。
unopened-not-a-map = 导图可从 Markdown、文本大纲、Word (.docx)、OPML、XMind、JSON Canvas 或 FreeMind (.mm) 导入。
unopened-not-a-draft = 草稿可来自 Word (.docx)、Markdown 或纯文本。请另存为其中一种格式，或直接粘贴文字。
unopened-is-project = 这是一个完整的 Mindmap 项目。请把它拖放到此页面，或从项目菜单中打开。
unopened-misnamed = 文件名以 .{ $extension } 结尾，但内容并非该格式。
unopened-locked-word = 这是旧版 Word 文件，或设有密码。请在 Word 中另存为无密码的 .docx。
unopened-encrypted = 文件设有密码。请另存一份没有密码的副本。
unopened-not-text = 文件不是 UTF-8 文本。请用 UTF-8 编码重新保存。
unopened-unreadable = 浏览器无法读取。它可能是文件夹，或已被移动。
unopened-moved = 读取期间你切换到了另一个项目。
unopened-damaged-archive = 文件已损坏或不完整。请在创建它的程序中重新保存。
unopened-damaged-at = 文件在第 { $line } 行损坏或被截断。
converter-unavailable = Mindmap 的文件转换组件未能运行。请检查网络，重新加载页面后再试。

drop-on-map = 松开即可导入为卡片
drop-on-draft = 松开即可作为草稿打开
