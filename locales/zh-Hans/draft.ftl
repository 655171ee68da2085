# Machine-translated from English.

draft = 草稿
draft-placeholder = 在这里撰写或粘贴草稿。教练可以阅读，但绝不会改动。
draft-hint = 在这里选中文字，即可放到导图上。
draft-copy = 复制草稿
draft-copied = 已复制草稿。
word-count = { $count ->
       *[other] 字数：{ $shown }
    }
add-as-card = 添加为卡片
ask-about = 就此提问
show-card = 显示对应卡片
view-plan = 构思
view-write = 写作
word-count-of = 字数：{ $shown } / { $target }
target-hint = 设定目标篇幅
draft-tools = 工具
marks-hide = 隐藏文字来源
marks-show = 显示文字来源
draft-origin-outside = 粘贴或打开
draft-share-typed = { $percent }% 在此输入
draft-share-cards = { $percent }% 来自卡片
draft-share-sources = { $percent }% 来自资料
draft-share-outside = { $percent }% 粘贴或打开
draft-share-coach = { $percent }% 来自教练
draft-share-unrecorded = { $percent }% 早于记录开始
note-discuss = 讨论
note-resolve = 解决
note-resolved = 批注已解决。
outline-draft = 从草稿生成大纲
outline-draft-nothing = 没有缺少卡片的标题或段落。
requote-card = 用作对应卡片
plan-progress = 已写 { $written } / { $total }
plan-unplanned = { $count ->
       *[other] 有 { $count } 个段落不在你的构思中。
    }
plan-show = 显示
plan-empty = 你的卡片会显示在这里，已写的会带有标记。
plan-start = 从大纲开始
plan-start-hint = 把卡片排成标题和段落，再接着写。
plan-written = 已写
plan-unwritten = 尚未写
plan-insert = 插入
plan-tie = 关联到所选文字
plan-untie = 取消关联
tie-hint = 请先在草稿中选中表达这张卡片意思的文字。
move-text-question = 卡片已移动。草稿中的对应文字也要移动吗？
move-text = 同时移动文字
move-text-stale = 导图或草稿已有变化，因此没有移动文字。
search-open = 查找和替换
search-replacement = 替换为
search-next = 下一个
search-previous = 上一个
search-case = 区分大小写
search-replace = 替换
search-replace-all = 全部替换
search-match = 匹配项
search-line = 所在行
search-replaced = 已替换
card-text = 卡片文字
outline = 大纲
outline-empty = 你的卡片会在这里以大纲形式显示，顺序与复制和导出时一致。
outline-up = 上移
outline-down = 下移
outline-outdent = 减少缩进
outline-indent = 增加缩进
outline-add = 添加
outline-source = 来源
outline-earlier = 上方还有 { $count } 项
outline-later = 下方还有 { $count } 项
outline-keys = 方向键用于浏览和折叠。Alt 加方向键可移动或调整缩进。Enter 添加卡片，F2 编辑，Delete 删除。
find-title = 查找
find-hint = 搜索你的卡片、聊天和草稿。
find-results = 结果
find-more = 这里只是前几项结果。继续输入可缩小范围。
find-count = { $count ->
        [0] 没有匹配项。
       *[other] { $count } 个匹配项
    }
