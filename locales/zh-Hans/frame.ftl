# Machine-translated from English.

language-name = 简体中文
language-direction = ltr
language = 语言
language-browser = 跟随浏览器
language-hint = 除英语外，其他语言均为机器翻译，可能有误。你用什么语言写，教练就用什么语言回答。
language-unavailable = 无法加载你的语言，Mindmap 暂时以英语显示。
language-not-saved = 此浏览器的存储已满或被禁用，无法更改语言。

close = 关闭
reload = 重新加载
chunk-unavailable = 无法加载 Mindmap 的这一部分。请检查网络后重新加载。你的内容不受影响。

cancel = 取消
delete = 删除
download = 下载
edit = 编辑
more = 更多
restore = 恢复
save = 保存
saved = 已保存
settings = 设置
undo = 撤销
copy-failed = 浏览器不允许复制。请选中文字后手动复制。
panes = 面板
pane-map = 导图
pane-side-panel = 写作
chat-resize = 聊天面板宽度
chat-hide = 隐藏左侧面板
chat-show = 显示左侧面板
side-panel-resize = 写作面板宽度
side-panel-hide = 隐藏右侧面板
side-panel-show = 显示右侧面板

level = 级别
levels-explain = 教练可以补充多少
levels-hint = 无论哪个级别，教练都会阅读你的聊天、导图和草稿；未经你接受，任何内容都不会放上导图。更改从你的下一条消息起生效。
level-0 = 仅限你的消息
level-0-hint = 卡片逐字取自你的消息。连线和嵌套须以你的一句话为依据。
level-1 = 消息和草稿
level-1-hint = 卡片逐字取自你的消息或草稿。连线和嵌套须以你的一句话为依据。
level-2 = 教练可提建议
level-2-hint = 教练还可以提出自己的想法、连线和嵌套。这些内容以紫色虚线显示，并标注为 AI。
level-3 = 不核对措辞
level-3-hint = 供研究使用。教练可以自由撰写卡片，凡不是出自你的内容都会标注为 AI。
this-project = 此项目
adoption = 标注沿用 AI 建议的卡片
adoption-hint = 新建或编辑的卡片若至少一半来自先前的建议，就会标注为“AI 建议”，并显示重合度。

study = 研究
study-hint = 如果你正在参加研究，请输入研究人员给你的代码。
study-code = 研究代码
study-join = 加入研究
study-leave = 退出研究
study-chip = 研究 · { $participant }
study-joined = 你是参与者 { $participant }，级别为 L{ $level }。
study-bad-code = 研究代码由参与者名称、连字符和 0 到 3 的级别组成，例如 P07-2。
study-bad-link = 研究链接须同时包含参与者和 0 到 3 的级别。请向研究人员索取新链接。
study-not-remembered = 此浏览器无法记住这项研究。重新加载后，请再次打开研究链接。

pane-changed = 自你上次查看后有变动
