# Machine-translated from English.

untitled = 未命名
name-copy = { $name }（副本）
name-recovered = { $name }（已恢复）
load-demo = 加载演示
projects = 项目
projects-all = 所有项目和备份…
projects-deleted = 已删除
projects-deleted-hint = 清除之前，这些项目仍会占用空间。
project-new = 新建项目
project-rename = 重命名
project-name = 项目名称
project-duplicate = 创建副本
project-delete = 删除项目
project-deleted = 已删除“{ $name }”。
project-damaged = 已损坏
project-deleted-elsewhere = 此项目已在另一个标签页中被删除。
project-erase = 清除
project-erase-sure = 永久清除？
project-open-file = 打开项目文件
storage = 存储
storage-used = 已使用此浏览器 { $percent }% 的空间
storage-persistent = 你的内容只保存在此浏览器中，浏览器已同意不清除它。
storage-evictable = 你的内容只保存在此浏览器中，而浏览器可能清除长期未用网站的数据。
backup-download = 全部备份
backup-last = 上次备份：{ $date }。
backup-never = 你还没有备份过。
backup-partial = 此浏览器的存储没有响应，这份备份可能缺少一些项目。请重试。
backup-reminder = 你有一些内容已超过一周没有备份，只保存在此浏览器中。
backup-later = 暂不
folder-choose = 在文件夹中保留副本
folder-active = 每个项目更改后都会复制到文件夹“{ $name }”。
folder-paused = 复制到文件夹“{ $name }”已暂停，需要你再次允许。
folder-failed = 无法将副本写入文件夹“{ $name }”。它可能已被移动，或磁盘已满。
folder-resume = 继续复制
folder-stop = 停止复制
file-opened = 已打开 { $count } 个项目。{ $damaged ->
        [0] {""}
       *[other] 其中 { $damaged } 个已损坏，部分内容缺失。
    }{ $unmatched ->
        [0] {""}
       *[other] 有 { $unmatched } 张卡片与来源不符，已作标记。
    }
file-left-newer = 因由较新版本的 Mindmap 保存而未打开：{ $count } 个。
file-too-large = “{ $name }”超过了 { $limit } MB 的上限。
file-foreign = “{ $name }”不是 Mindmap 项目文件。其他工具的导图请用“导入导图”。
file-newer = “{ $name }”由更新版本的 Mindmap 保存。请重新加载以更新，然后再打开。
file-damaged = “{ $name }”已损坏或不完整，无法读取。
unsaved = 未保存。
saving = 正在保存…
unsaved-full = 此浏览器的存储已满或被禁用。你可以继续工作，有空间后会自动恢复保存。
unsaved-newer = 较新版本的 Mindmap 已在另一个标签页中更改了此项目。请先保留这里的新内容，再重新加载。
unsaved-erased = 此项目已在另一个标签页中被彻底清除。离开后，这里的内容就会消失。
project-keep-as-new = 保留为新项目
free-space = 释放空间
download-original = 下载原始数据
opened-damaged = 此项目有一部分已损坏。这是所有可读取内容的副本，原始数据未作改动。
opened-newer = 该项目由更新版本的 Mindmap 保存，因此未作改动，当前是一个空项目。请重新加载以更新，再从项目列表中打开。
opened-unavailable = 此浏览器的存储没有响应，无法读取那个项目。它未作改动，当前是一个空项目。
unsent-damaged = 一些尚未发送的文字在此浏览器的存储中损坏了。可读取的部分已放回输入框，请检查。
conflict-copied = 两个标签页对项目的更改无法合并。其中一个版本已保留为恢复的副本。
conflict-open = 打开副本
load-failed = 无法加载 Mindmap。请检查网络连接，并确认此浏览器已更新且允许 WebAssembly。已保存的内容不受影响。
crash-title = 出错了
crash-body = Mindmap 因自身故障而停止。已保存的内容都还在此浏览器中。下载的文件还包含未保存的内容，可从项目列表中打开。
crash-download = 下载我的内容
