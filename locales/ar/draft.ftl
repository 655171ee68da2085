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
