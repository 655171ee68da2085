# Machine-translated from English.

copy-map = نسخ الخريطة
map-copied = تم نسخ الخريطة. ستُلصق كقائمة متعددة المستويات.
not-copied = لم يسمح المتصفح بالنسخ. استخدم «تصدير» بدلًا منه.
export = تصدير
export-nothing = لا بطاقات في الخريطة بعد.
export-no-draft = المسودة فارغة.
export-draft-docx = المسودة (Word)
export-draft-md = المسودة (Markdown)
export-map-as = الخريطة، بصيغة
export-selection = { $count ->
        [one] البطاقة المحددة فقط
        [two] البطاقتان المحددتان فقط
       *[other] البطاقات المحددة فقط ({ $count })
    }
export-docx = Word
export-md = Markdown
export-opml = OPML
export-canvas = JSON Canvas
export-svg = صورة SVG
export-png = صورة PNG
export-not-painted = تعذّر على هذا المتصفح رسم الصورة. صدّرها بصيغة SVG.
export-review = الخط الزمني والنشاط…
export-project = تنزيل المشروع
export-project-holds = يحوي ملف المشروع مسودتك وقصاصاتك وكل المحادثات وسجل الخريطة، بما في ذلك الفروع والبطاقات المحذوفة. ولا يحوي من المصادر إلا المقاطع المستخدمة.

import-map = استيراد خريطة
imported = تم استيراد { $cards ->
        [one] بطاقة واحدة
        [two] بطاقتين
        [few] { $cards } بطاقات
       *[other] { $cards } بطاقة
    }{ $links ->
        [0] {""}
        [one] {" "}ورابط واحد
        [two] {" "}ورابطين
        [few] {" "}و{ $links } روابط
        [many] {" "}و{ $links } رابطًا
       *[other] {" "}و{ $links } رابط
    }.
opened-files = ملفاتك
loss-empty-card = { $count ->
        [one] استُبعدت بطاقة فارغة واحدة.
        [two] استُبعدت بطاقتان فارغتان.
        [few] استُبعدت { $count } بطاقات فارغة.
       *[other] استُبعدت { $count } بطاقة فارغة.
    }
loss-split-text = { $count ->
        [one] نص طويل واحد تتمته في بطاقات تحته.
        [two] نصان طويلان تتمتهما في بطاقات تحتهما.
        [few] { $count } نصوص طويلة تتمتها في بطاقات تحتها.
        [many] { $count } نصًا طويلًا تتمتها في بطاقات تحتها.
       *[other] { $count } نص طويل تتمتها في بطاقات تحتها.
    }
loss-link = { $count ->
        [one] استُبعد رابط واحد لأنه مكرر أو لا يصل بين بطاقتين.
        [two] استُبعد رابطان لأنهما مكرران أو لا يصلان بين بطاقتين.
        [few] استُبعدت { $count } روابط لأنها مكررة أو لا تصل بين بطاقتين.
        [many] استُبعد { $count } رابطًا لأنها مكررة أو لا تصل بين بطاقتين.
       *[other] استُبعد { $count } رابط لأنها مكررة أو لا تصل بين بطاقتين.
    }
loss-undirected = خطوط بلا رأس صارت أسهمًا: { $count }.
loss-sheet-name = أوراقه في خريطة واحدة، بلا أسمائها.
loss-shortened-label = { $count ->
        [one] اختُصرت تسمية طويلة لأحد الروابط.
        [two] اختُصرت تسميتان طويلتان لرابطين.
        [few] اختُصرت { $count } تسميات طويلة للروابط.
       *[other] اختُصرت { $count } تسمية طويلة للروابط.
    }
loss-style = استُبعدت الألوان والأيقونات.
loss-attachment = { $count ->
        [one] استُبعدت صورة واحدة أو ملف مرفق واحد.
        [two] استُبعد اثنان من الصور أو الملفات المرفقة.
       *[other] استُبعد { $count } من الصور أو الملفات المرفقة.
    }
loss-address = { $count ->
        [one] بقي نص ارتباط تشعبي واحد دون عنوانه.
        [two] بقي نص ارتباطين تشعبيين دون عنوانيهما.
       *[other] بقيت نصوص { $count } من الارتباطات التشعبية دون عناوينها.
    }
loss-revision = عُدّت التغييرات المتعقَّبة مقبولة.
loss-comment = { $count ->
        [one] استُبعد تعليق واحد.
        [two] استُبعد تعليقان.
        [few] استُبعدت { $count } تعليقات.
        [many] استُبعد { $count } تعليقًا.
       *[other] استُبعد { $count } تعليق.
    }

open-draft = فتح ملف مسودة
open-draft-short = فتح ملف
draft-opened = تم فتح { $file }.
draft-question = لديك مسودة بالفعل
draft-question-detail = أين تريد وضع نص { $file }؟
draft-append = إضافة في النهاية
draft-replace = استبدال مسودتي
draft-apart = فتح في مشروع جديد
draft-restore = استعادة مسودتي

unopened = لم يُفتح الملف { $file }. { $cause }
unopened-too-large = حجمه أكبر من { $megabytes } ميغابايت.
unopened-unpacks-too-large = حجمه بعد فك الضغط أكبر من { $megabytes } ميغابايت.
unopened-too-long = يتجاوز عدد الأحرف الذي تسعه المسودة ({ $limit }).
unopened-too-deep = يزيد عدد مستويات التضمين فيه على { $limit }.
unopened-empty = لا يحتوي على نص.
unopened-not-a-map = يمكن استيراد الخريطة من Markdown أو مخطط نصي أو Word (.docx) أو OPML أو XMind أو JSON Canvas أو FreeMind (.mm).
unopened-not-a-draft = يمكن فتح المسودة من Word (.docx) أو Markdown أو نص عادي. احفظه بإحدى هذه الصيغ، أو الصق نصه.
unopened-is-project = إنه مشروع Mindmap كامل. أفلته في هذه الصفحة، أو افتحه من قائمة المشروع.
unopened-misnamed = ينتهي اسمه بـ .{ $extension }، لكن محتواه من نوع آخر.
unopened-locked-word = إنه ملف Word قديم أو محمي بكلمة مرور. احفظه في Word بصيغة .docx دون كلمة مرور.
unopened-encrypted = عليه كلمة مرور. احفظ نسخة بدونها.
unopened-not-text = ليس نصًا بترميز UTF-8. احفظه مجددًا بترميز UTF-8.
unopened-unreadable = تعذّر على المتصفح قراءته. قد يكون مجلدًا، أو ربما نُقل.
unopened-moved = انتقلت إلى مشروع آخر أثناء قراءته.
unopened-damaged-archive = إنه تالف أو ناقص. احفظه مجددًا من البرنامج الذي أنشأه.
unopened-damaged-at = إنه تالف أو ناقص عند السطر { $line }.
converter-unavailable = لم يعمل محوّل الملفات في Mindmap. تحقّق من اتصالك وأعد تحميل الصفحة وحاول مجددًا.

drop-on-map = أفلت للاستيراد كبطاقات
drop-on-draft = أفلت للفتح كمسودة
