# Machine-translated from English.

draft = المسودة
draft-placeholder = اكتب مسودتك أو الصقها هنا. يستطيع المدرّب قراءتها، ولا يغيّرها أبدًا.
draft-hint = حدّد كلمات هنا لتضعها على الخريطة.
draft-copy = نسخ المسودة
draft-copied = تم نسخ المسودة.
word-count = { $count ->
        [two] كلمتان
        [few] { $shown } كلمات
       *[other] { $shown } كلمة
    }
add-as-card = إضافة كبطاقة
ask-about = اسأل عن هذا
show-card = عرض بطاقته
view-plan = تخطيط
view-write = كتابة
word-count-of = الكلمات: { $shown } من { $target }
target-hint = حدّد الطول المستهدف
draft-tools = أدوات
marks-hide = إخفاء مصدر الكلمات
marks-show = إظهار مصدر الكلمات
draft-origin-outside = ملصق أو مفتوح من ملف
draft-share-typed = { $percent }٪ كُتب هنا
draft-share-cards = { $percent }٪ من البطاقات
draft-share-sources = { $percent }٪ من المصادر
draft-share-outside = { $percent }٪ ملصق أو مفتوح من ملف
draft-share-coach = { $percent }٪ من المدرّب
draft-share-unrecorded = { $percent }٪ من قبل بدء التسجيل
note-discuss = مناقشة
note-resolve = إنهاء
note-resolved = أُنهيت الملاحظة.
outline-draft = أنشئ مخططًا لمسودتي
outline-draft-nothing = لا يوجد عنوان أو فقرة بلا بطاقة.
requote-card = استخدمه في بطاقته
plan-progress = كُتب { $written } من { $total }
plan-unplanned = { $count ->
       *[other] فقرات ليست في خطتك: { $count }.
    }
plan-show = إظهار
plan-empty = تظهر بطاقاتك هنا، مع علامة لكل ما كتبته منها.
plan-start = ابدأ من المخطط
plan-start-hint = رتّب بطاقاتك عناوين وفقرات لتكتب عليها.
plan-written = مكتوبة
plan-unwritten = لم تُكتب بعد
plan-insert = إدراج
plan-tie = ربط بالتحديد
plan-untie = فك الربط
tie-hint = حدّد أولًا في مسودتك الكلمات التي تعبّر عن هذه البطاقة.
move-text-question = نُقلت البطاقة. هل يُنقل نصها في المسودة أيضًا؟
move-text = انقل النص أيضًا
move-text-stale = تغيّرت الخريطة أو المسودة بعد ذلك، فلم يُنقل أي نص.
search-open = بحث واستبدال
search-replacement = استبدال بـ
search-next = التالي
search-previous = السابق
search-case = مطابقة حالة الأحرف
search-replace = استبدال
search-replace-all = استبدال الكل
search-match = نتيجة
search-line = في السطر
search-replaced = تم الاستبدال
card-text = نص البطاقة
outline = المخطط
outline-empty = تظهر بطاقاتك هنا في مخطط، بالترتيب المتّبع في النسخ والتصدير.
outline-up = نقل لأعلى
outline-down = نقل لأسفل
outline-outdent = إزاحة للخارج
outline-indent = إزاحة للداخل
outline-add = إضافة
outline-source = المصدر
outline-earlier = المزيد في الأعلى ({ $count })
outline-later = المزيد في الأسفل ({ $count })
outline-keys = الأسهم للتنقل والطي. Alt مع سهم للنقل أو الإزاحة للداخل أو للخارج. Enter لإضافة بطاقة، وF2 للتعديل، وDelete للحذف.
find-title = بحث
find-hint = ابحث في بطاقاتك ودردشتك ومسودتك.
find-results = النتائج
find-more = هذه أولى النتائج. اكتب المزيد لتضييقها.
find-count = { $count ->
        [0] لا نتائج.
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $count } نتائج
       *[other] { $count } نتيجة
    }
