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
