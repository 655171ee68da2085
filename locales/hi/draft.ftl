# Machine-translated from English.

draft = ड्राफ़्ट
draft-placeholder = अपना ड्राफ़्ट यहाँ लिखें या चिपकाएँ। कोच इसे पढ़ सकता है, पर कभी बदलता नहीं।
draft-hint = यहाँ शब्द चुनकर उन्हें मैप पर रखें।
draft-copy = ड्राफ़्ट कॉपी करें
draft-copied = ड्राफ़्ट कॉपी हो गया।
word-count = { $shown } { $count ->
       *[other] शब्द
    }
add-as-card = कार्ड बनाएँ
ask-about = इस बारे में पूछें
show-card = इसका कार्ड दिखाएँ
view-plan = योजना
view-write = लेखन
word-count-of = { $target } में से { $shown } शब्द
target-hint = लंबाई का लक्ष्य तय करें
draft-tools = टूल
marks-hide = शब्दों का स्रोत छिपाएँ
marks-show = शब्दों का स्रोत दिखाएँ
draft-origin-outside = चिपकाया या खोला गया
draft-share-typed = { $percent }% यहीं लिखा
draft-share-cards = { $percent }% कार्ड से
draft-share-sources = { $percent }% स्रोतों से
draft-share-outside = { $percent }% चिपकाया या खोला गया
draft-share-coach = { $percent }% कोच का
draft-share-unrecorded = { $percent }% रिकॉर्ड शुरू होने से पहले का
note-discuss = चर्चा करें
note-resolve = निपटाएँ
note-resolved = टिप्पणी निपटा दी गई।
outline-draft = मेरे ड्राफ़्ट की रूपरेखा बनाएँ
outline-draft-nothing = कोई शीर्षक या अनुच्छेद बिना कार्ड के नहीं है।
requote-card = इसके कार्ड पर रखें
plan-progress = { $total } में से { $written } लिखे गए
plan-unplanned = { $count ->
        [one] 1 अनुच्छेद आपकी योजना में नहीं है।
       *[other] { $count } अनुच्छेद आपकी योजना में नहीं हैं।
    }
plan-show = दिखाएँ
plan-empty = आपके कार्ड यहाँ दिखते हैं, और लिखे जा चुके कार्ड पर निशान होता है।
plan-start = रूपरेखा से शुरू करें
plan-start-hint = अपने कार्ड को शीर्षकों और अनुच्छेदों के रूप में रखें और उन पर लिखें।
plan-written = लिखा गया
plan-unwritten = अभी नहीं लिखा
plan-insert = डालें
plan-tie = चयन से जोड़ें
plan-untie = अलग करें
tie-hint = पहले ड्राफ़्ट में वे शब्द चुनें जो इस कार्ड की बात कहते हैं।
move-text-question = कार्ड की जगह बदल गई। क्या ड्राफ़्ट में उसका पाठ भी खिसकाएँ?
move-text = पाठ भी खिसकाएँ
move-text-stale = तब से मैप या ड्राफ़्ट बदल गया है, इसलिए कोई पाठ नहीं खिसकाया गया।
search-open = खोजें और बदलें
search-replacement = इससे बदलें
search-next = अगला
search-previous = पिछला
search-case = छोटे-बड़े अक्षर मिलाएँ
search-replace = बदलें
search-replace-all = सभी बदलें
search-match = मिलान
search-line = पंक्ति
search-replaced = बदल दिया
card-text = कार्ड का टेक्स्ट
outline = रूपरेखा
outline-empty = आपके कार्ड यहाँ रूपरेखा में दिखते हैं, उसी क्रम में जिसमें वे कॉपी और एक्सपोर्ट होते हैं।
outline-up = ऊपर करें
outline-down = नीचे करें
outline-outdent = बाहर करें
outline-indent = अंदर करें
outline-add = जोड़ें
outline-source = स्रोत
outline-earlier = ऊपर { $count } और
outline-later = नीचे { $count } और
outline-keys = तीर कुंजियों से आगे-पीछे जाएँ और समेटें। Alt के साथ तीर से खिसकाएँ, अंदर या बाहर करें। Enter से कार्ड जोड़ें, F2 से बदलें, Delete से मिटाएँ।
find-title = खोजें
find-hint = अपने कार्ड, चैट और ड्राफ़्ट में खोजें।
find-results = नतीजे
find-more = ये शुरुआती नतीजे हैं। इन्हें कम करने के लिए और लिखें।
find-count = { $count ->
        [0] कुछ नहीं मिला।
        [one] 1 नतीजा
       *[other] { $count } नतीजे
    }
