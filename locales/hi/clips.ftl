# Machine-translated from English.

edit-too-many = ये बहुत ज़्यादा हैं। सीमा { $limit } है।
selection = चुना हुआ टेक्स्ट
selection-keys = बाएँ और दाएँ तीर से शुरुआत एक शब्द खिसकती है। Shift के साथ अंत खिसकता है।
clip-message = संदेश क्लिप करें
clip-reply = जवाब क्लिप करें
clip-save-here = बातचीत में सहेजें
clip-save-project = प्रोजेक्ट में सहेजें
quote = उद्धृत करें
ask-aside = अलग से पूछें
clips-saved = { $count ->
        [0] यह पहले से क्लिप में है।
        [one] क्लिप में सहेजा गया।
       *[other] { $count } क्लिप सहेजी गईं।
    }
cards-added = { $count ->
        [one] कार्ड जोड़ा गया।
       *[other] { $count } कार्ड जोड़े गए।
    }
source-reply = कोच का जवाब { $number }
source-aside = कोच, साइड चैट में
source-in = { $name } में { $place }
clip-by-coach = कोच
chip = उद्धृत क्लिप
chip-note = नोट के साथ
chip-remove = यह क्लिप हटाएँ
chip-trashed = यह क्लिप ट्रैश में है, इसलिए संदेश नहीं भेजा जा सकता। क्लिप हटाएँ या उसे वापस लाएँ।
chip-gone = यह क्लिप अब मौजूद नहीं है, इसलिए संदेश नहीं भेजा जा सकता। आगे बढ़ने के लिए क्लिप हटाएँ।

clips = क्लिप
clips-search = क्लिप खोजें
clips-empty = चैट में अपने या कोच के शब्द चुनकर उन्हें यहाँ रखें।
clips-no-match = कोई क्लिप नहीं मिली।
clips-more = और दिखाएँ
clips-trash = ट्रैश
clips-trash-empty = ट्रैश खाली है।
clips-empty-trash = ट्रैश खाली करें
clips-trashed = { $count ->
        [one] क्लिप ट्रैश में डाली गई।
       *[other] { $count } क्लिप ट्रैश में डाली गईं।
    }
clips-batch = चुनी हुई क्लिप
clips-chosen = { $count } चयनित
clips-choose-all = सभी चुनें
clips-choose-none = चयन हटाएँ
clips-add-tag = टैग जोड़ें
clip-choose = “{ $words }” चुनें
clip-describe = नोट और टैग बदलें
clip-note = नोट
clip-share-note = क्लिप उद्धृत करने पर कोच को यह नोट दिखाएँ
clip-tags = टैग
clip-tags-hint = कॉमा से अलग करें
clip-up = ऊपर करें
clip-down = नीचे करें
clip-branch = शाखा शुरू करें
clip-pin = पिन करें
clip-unpin = पिन हटाएँ
clip-move-here = सिर्फ़ इस बातचीत में दिखाएँ
clip-move-project = पूरे प्रोजेक्ट में दिखाएँ
clip-trash = ट्रैश में डालें
clip-erase = हमेशा के लिए मिटाएँ
clip-erase-sure = मिटाएँ? यह वापस नहीं आएगी
clip-pinned = पिन की गई
clip-in-project = प्रोजेक्ट
clip-note-shared = नोट साझा है
clip-used-in = { $name } में इस्तेमाल हुई

branches = शाखाएँ
conversations = बातचीत
overview = एक नज़र में
branches-empty = शाखा में आप इस बातचीत को छेड़े बिना दूसरी राह टटोल सकते हैं। किसी भी बारी या क्लिप से शाखा शुरू करें। सभी शाखाओं का मैप और ड्राफ़्ट एक ही रहता है।
branches-deleted = मिटाई गई शाखाएँ
branch-main = मुख्य बातचीत
branch-untitled = शाखा { $number }
branch-current = यह शाखा
branch-back = मुख्य पर लौटें
branch-here = यहाँ से शाखा बनाएँ
branch-new = नई शाखा
branch-rename = शाखा का नाम बदलें
branch-delete = शाखा मिटाएँ
branch-deleted = मिटाया गया: “{ $name }”।
branch-is-deleted = यह शाखा मिटा दी गई है। आगे बढ़ने के लिए इसे वापस लाएँ।
branch-messages = { $count } संदेश
branch-failed = कोई जवाब नहीं
branch-name = शाखा का नाम
branch-name-hint = वैकल्पिक
branch-mode = इससे शुरू करें
branch-primary = क्लिप। वह चुनें जिससे शाखा निकलेगी
branch-too-many-clips = एक शाखा अधिकतम { $limit } क्लिप से शुरू होती है। आगे बढ़ने के लिए { $excess } हटाएँ।
branch-note = कोच को मेरा नोट दिखाएँ: { $note }
branch-question = पहला सवाल
branch-question-hint = वैकल्पिक। आपके यहीं रहते हुए कोच इसका जवाब दे सकता है।
branch-create-open = बनाएँ और खोलें
branch-create-send = बनाएँ और भेजें
branch-started = “{ $name }” में भेजा गया।
branch-open = खोलें
mode-fork = पूरी बातचीत
mode-fork-hint = { $number ->
        [0] अब तक की बातचीत।
       *[other] संदेश { $number } और उसके जवाब तक की बातचीत।
    }
mode-fork-of = { $name } से निकली शाखा
mode-fork-begins = शाखा यहाँ से शुरू होती है
mode-clips = सिर्फ़ क्लिप
mode-clips-hint = सिर्फ़ क्लिप, और कोई संदेश नहीं।
mode-clips-of = { $name } की क्लिप से
mode-clips-begins = शाखा इन क्लिप से शुरू होती है
mode-blank = खाली
mode-blank-hint = नई शुरुआत, उसी मैप और ड्राफ़्ट के साथ।
mode-blank-of = { $name } से शुरू हुई
mode-blank-begins = नई शुरुआत, उसी मैप और ड्राफ़्ट के साथ

side-chats = बातचीत और साइड चैट
side-chat-conversation = बातचीत
side-chat-tab = साइड चैट { $number }
side-chat-hint = अस्थायी
side-chat-question = अलग से सवाल
side-chat-placeholder = इस बारे में पूछें…
side-chat-ask = पूछें
side-chat-keep = शाखा बनाकर रखें
side-chat-close = साइड चैट बंद करें
