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
