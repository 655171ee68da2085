# Machine-translated from English.

edit-too-many = 数量过多，上限为 { $limit }。
selection = 所选文字
selection-keys = 左右方向键逐词移动起点，按住 Shift 则移动终点。
clip-message = 摘录消息
clip-reply = 摘录回复
clip-save-here = 保存到对话
clip-save-project = 保存到项目
quote = 引用
ask-aside = 顺便问问
clips-saved = { $count ->
        [0] 摘录中已有此内容。
       *[other] 已保存 { $count } 条摘录。
    }
cards-added = 已添加 { $count } 张卡片。
source-reply = 教练的第 { $number } 条回复
source-aside = 教练（临时聊天）
source-in = “{ $name }”中：{ $place }
clip-by-coach = 教练
chip = 引用的摘录
chip-note = 含备注
chip-remove = 移除此摘录
chip-trashed = 此摘录在回收站中，消息无法发送。请移除或恢复该摘录。
chip-gone = 此摘录已不存在，消息无法发送。请移除该摘录后继续。

clips = 摘录
clips-search = 搜索摘录
clips-empty = 在聊天中选中你或教练的话，即可保存到这里。
clips-no-match = 没有匹配的摘录。
clips-more = 显示更多
clips-trash = 回收站
clips-trash-empty = 回收站是空的。
clips-empty-trash = 清空回收站
clips-trashed = 已将 { $count } 条摘录移到回收站。
clips-batch = 所选摘录
clips-chosen = 已选 { $count } 条
clips-choose-all = 全选
clips-choose-none = 取消选择
clips-add-tag = 添加标签
clip-choose = 选择“{ $words }”
clip-describe = 编辑备注和标签
clip-note = 备注
clip-share-note = 引用此摘录时让教练看到这条备注
clip-tags = 标签
clip-tags-hint = 用英文逗号分隔
clip-up = 上移
clip-down = 下移
clip-branch = 创建分支
clip-pin = 置顶
clip-unpin = 取消置顶
clip-move-here = 仅在此对话中显示
clip-move-project = 在整个项目中显示
clip-trash = 移到回收站
clip-erase = 永久删除
clip-erase-sure = 删除？此操作无法撤销
clip-pinned = 已置顶
clip-in-project = 项目
clip-note-shared = 备注已共享
clip-used-in = 用于“{ $name }”

branches = 分支
conversations = 对话
overview = 概览
branches-empty = 分支用来探索另一条思路，当前对话保持不变。可从任意一轮对话或任意摘录创建分支。所有分支共用导图和草稿。
branches-deleted = 已删除的分支
branch-main = 主线
branch-untitled = 分支 { $number }
branch-current = 此分支
branch-back = 返回主线
branch-here = 从这里分支
branch-new = 新建分支
branch-rename = 重命名分支
branch-delete = 删除分支
branch-deleted = 已删除“{ $name }”。
branch-is-deleted = 此分支已删除。恢复后才能继续。
branch-messages = { $count } 条消息
branch-failed = 没有回复
branch-name = 分支名称
branch-name-hint = 选填
branch-mode = 起始内容
branch-primary = 摘录。请选择作为分支起点的一条
branch-too-many-clips = 一个分支最多以 { $limit } 条摘录开始。请移除 { $excess } 条后继续。
branch-note = 让教练看到我的备注：{ $note }
branch-question = 第一个问题
branch-question-hint = 选填。你可以留在这里，让教练在分支中回答。
branch-create-open = 创建并打开
branch-create-send = 创建并发送
branch-started = 已在“{ $name }”中发送。
branch-open = 打开
mode-fork = 完整对话
mode-fork-hint = { $number ->
        [0] 到目前为止的对话。
       *[other] 截至第 { $number } 条消息及其回复的对话。
    }
mode-fork-of = 从“{ $name }”分出
mode-fork-begins = 分支从这里开始
mode-clips = 仅摘录
mode-clips-hint = 只有摘录，不含其他消息。
mode-clips-of = 摘自“{ $name }”
mode-clips-begins = 分支从这些摘录开始
mode-blank = 空白
mode-blank-hint = 重新开始，沿用同一导图和草稿。
mode-blank-of = 始于“{ $name }”
mode-blank-begins = 重新开始，沿用同一导图和草稿

side-chats = 对话和临时聊天
side-chat-conversation = 对话
side-chat-tab = 临时聊天 { $number }
side-chat-hint = 临时
side-chat-question = 顺便提问
side-chat-placeholder = 就此提问…
side-chat-ask = 提问
side-chat-keep = 保留为分支
side-chat-close = 关闭临时聊天
