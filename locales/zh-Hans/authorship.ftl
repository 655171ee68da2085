# Machine-translated from English.

share = { $count } 张卡片中有 { $own } 张是你的原话
authorship = 创作归属和活动
authorship-report-hint = 给老师或编辑看的可打印报告，包含按文字来源标注的草稿全文，以及每张卡片及其来源句子。
authorship-name = 你的姓名（可选）
authorship-language = 报告语言
authorship-with-conversation = 包含完整对话
authorship-download = 下载报告
authorship-history = 导图的形成过程
authorship-timeline = 时间线
authorship-step = 第 { $step } 步，共 { $count } 步
authorship-picture = 这一步的导图
authorship-activity = 活动
authorship-earlier = 显示更早记录
authorship-reading = 正在读取历史记录…
authorship-nothing = 还没有任何记录。发送一条消息或添加一张卡片吧。
authorship-log = 下载日志
authorship-log-hint = 供研究使用：以 JSON Lines 记录每一步，包含你的消息和卡片。
authorship-logging =
    { $consent ->
        [usage] 根据你在 Writing Tools 中的授权，你的操作步骤会发送到其研究日志，不含任何文字内容。
        [ai_output] 根据你在 Writing Tools 中的授权，你的操作步骤会发送到其研究日志，包含教练的回复和想法。
        [document] 根据你在 Writing Tools 中的授权，你的操作步骤会发送到其研究日志，包含你的消息、卡片和教练的回复。
       *[none] 不会向 Writing Tools 的研究日志发送任何内容。
    }

event-message = 你写道
event-nudge = 你提示了教练
event-reply = 教练回复
event-stopped = 你叫停了教练
event-failed = 教练未能回答
event-proposed =
    { $detail ->
        [idea] 教练提出了一个想法
        [link] 一条连线通过了核对
        [nesting] 一处嵌套通过了核对
        [regroup] 一次重组通过了核对
       *[card] 一张卡片通过了核对
    }
event-refused = 核对时被拦截：{ $detail }
event-accepted = 你接受了
event-rejected = 你拒绝了
event-dropped = 已失效
event-reopened = 恢复为待定
event-card-added = 已添加卡片
event-card-edited = 已改写卡片
event-card-nested = 已移动卡片
event-card-deleted = 已移除卡片
event-link-added = 已添加连线
event-link-edited = 已更改连线
event-link-deleted = 已移除连线
event-many-changes = 一次更改了 { $detail } 项卡片和连线
event-undo = 你撤销了一步
event-redo = 你重做了一步
event-level-set = 级别已设为 { $detail }

cause-wording = 不是作者的原话
cause-mirror = 复述偏离了作者的原话
cause-evidence = 没有作者的句子作为依据
cause-idea = 该级别不允许教练提出想法
cause-repeat = 已在导图上、已提议过或已被拒绝
cause-limit = 一轮中尝试次数过多
cause-invalid = 导图无法作此更改

report = 创作归属报告
report-draft-share = 草稿的 { $count } 个字词中，有 { $own } 个是在 Mindmap 中输入的或来自作者自己的卡片。
report-share =
    { $count ->
        [0] 导图上没有卡片。
       *[other] { $count } 张卡片中有 { $own } 张是作者的原话。
    }
report-pasted = 有 { $count } 张卡片取自粘贴到聊天中的文字。
report-copied = 此项目最初是演示或另一个项目的副本。天数和时间只计算此后的工作。
report-author = 作者
report-days-worked = 工作日期
report-days = { $count } 天（{ $first }至{ $last }）
report-time-worked = 工作时长
report-time = { $hours ->
        [0] { $minutes } 分钟
       *[other] { $hours } 小时 { $minutes } 分钟
    }
report-no-ai = 没有 AI 参与。回答来自按固定规则运行的练习教练。
report-coach-practice = 练习教练（无 AI）
report-coach-unrecorded = 未记录
report-coach-none = 没有教练回答过
report-origins = 文字的来源
report-limits = 本报告能说明和不能说明什么
report-shows = 本报告表明，每张引用卡片的文字都出现在作者的消息或草稿中，并指出哪些卡片、连线和嵌套来自 AI 教练。这些标注由 Mindmap 根据自身的核对生成，从不由 AI 决定。教练提议的任何内容，都是经作者接受后才放上导图的。
report-cannot = 本报告无法说明文字由谁输入，也无法说明是否照抄自别处（包括其他 AI）。粘贴的文字完全可能是作者自己写的。粘贴到卡片中的内容、临时聊天和超过五分钟的停顿不计在内。报告未经签名，因此无法证明此页面或其项目文件未被伪造。
report-piece = 草稿
report-map = 导图
report-cards = 卡片
report-structure = 连线和嵌套
report-offered-structure = 由教练提议
report-source = 来源
report-count = 数量
report-words = 字词数
report-message = 第 { $number } 条消息
report-draft = 当时的草稿
report-elsewhere = 另一个项目中的消息
report-overlap = 该卡片有 { $current }% 的文字与此建议重合，最高曾达 { $peak }%。
report-levels = 使用过的级别
report-allowed = 教练可以提议什么
report-turns = 轮数
report-level-0 = 仅限作者消息中的文字
report-level-1 = 仅限作者消息和草稿中的文字
report-level-2 = 还包括它自己的想法、连线和嵌套，标注为 AI
report-level-3 = 任意措辞，非出自作者的标注为 AI
report-proposals = 教练提议了什么
report-kind = 类型
report-refusals = 核对拦截了什么
report-reason = 原因
report-conversation = 对话
report-conversation-withheld = 作者未附上对话。
report-branch = 分支 { $number }
report-branch-deleted = 作者删除了此分支。
report-writer = 作者，第 { $number } 条消息，级别 L{ $level }
report-nudge = 作者点击按钮提示了教练
report-coach = 教练
source-typed = 由作者输入或改写
source-quoted = 引自作者的消息
source-pasted = 引自粘贴到聊天中的文字
source-drafted = 引自作者的草稿
source-translated = 作者的想法，由 AI 翻译
source-echoed = 教练先说，作者后说
source-ai = 由 AI 建议
source-imported = 从文件导入
source-unmatched = 与所注来源不符
report-from-typed = 在 Mindmap 中输入或口述
report-from-card = 来自作者自己的卡片
report-from-outside = 粘贴或从文件打开
report-from-echoed = 重复教练的话
report-from-ai = 来自 AI 建议或翻译的卡片
report-from-unrecorded = 写于开始记录之前
structure-typed = 由作者创建
structure-quoted = 根据作者的消息提议
structure-pasted = 根据粘贴到聊天中的文字提议
structure-drafted = 根据作者的草稿提议
structure-echoed = 教练先说，作者后说
structure-ai = 由 AI 建议
structure-imported = 从文件导入
structure-unmatched = 与所注来源不符
report-kind-card = 卡片
report-kind-idea = 想法
report-kind-link = 连线
report-kind-nesting = 嵌套
report-kind-regroup = 重组
report-kind-arrangement = 调整
verdict-accepted = 已接受
verdict-rejected = 已拒绝
verdict-dropped = 已失效
verdict-pending = 待定
report-from-cited = 他人的文字，出自资料
source-cited = 他人的文字，出自资料
review = 审阅项目文件
review-leave = 返回我的项目
review-hint = 供老师和研究者使用。请选择或拖入作者下载的项目文件。文件不会上传，也不会加入你自己的项目。
review-files = 要审阅的文件
review-count = { $count } 个项目
review-reading = 正在读取…还剩 { $count } 个
review-participants = 下载 participants.csv
review-proposals = 下载 proposals.csv
review-foreign = “{ $name }”不是 Mindmap 项目文件。
review-incomplete = “{ $name }”无法完整读取，只统计了能读取的部分。
review-no-work = 除演示或副本带来的内容外，“{ $name }”中没有任何工作。
review-repeat = “{ $name }”中的一个项目未计入，因为“{ $other }”中也有它。
review-who = 姓名或代码
review-days = 天数
review-time = 时长
review-map = 导图中的卡片
review-draft = 草稿中的字词
review-own = 本人
review-outside = 外部
review-percent = { $percent }%
review-shares-hint = “外部”指粘贴、从文件打开或引自资料的内容。粘贴的内容完全可能是作者自己写的。“教练”指教练建议的内容或对它的重复。这些文件未经签名。
review-back = 全部文件
review-position = { $number } / { $count }
review-previous = 上一个
review-next = 下一个
review-event-message = 作者写道
review-event-nudge = 作者引导了教练
review-event-stopped = 作者停止了教练
review-event-accepted = 作者接受了
review-event-rejected = 作者拒绝了
review-event-undo = 作者撤销了一步
review-event-redo = 作者重做了一步
