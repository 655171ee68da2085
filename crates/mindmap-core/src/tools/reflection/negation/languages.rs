//! Negations in the most written languages. A model wrote the lists, and they are not complete.
//!
//! A negation that is part of a verb, as in Turkish or Czech, needs no entry: a claim keeps or
//! leaves out whole words.

/// Each field is a list with spaces between. `*` opens a part that negates any word that has it.
pub(super) struct Language {
    /// Negations that stand before what they negate.
    pub before: &'static str,
    /// Negations that can follow it.
    pub after: &'static str,
    /// Negations that are so common as other languages' words that they count only beside a sign.
    pub with_sign: &'static str,
    /// Other languages' negations that are ordinary words in this one.
    pub ordinary: &'static str,
    /// Common words that show a sentence to be in this language.
    pub signs: &'static str,
}

const EMPTY: Language = Language { before: "", after: "", with_sign: "", ordinary: "", signs: "" };

pub(super) const LANGUAGES: &[Language] = &[
    // English
    Language {
        before: "no not never none nothing nobody nowhere neither nor without hardly barely \
            scarcely cannot rarely seldom *n't dont doesnt didnt isnt arent wasnt werent \
            aint hasnt havent hadnt cant wont couldnt shouldnt wouldnt mustnt",
        ordinary: "sin sem ne nu pas",
        signs: "the and with that this have you they it",
        ..EMPTY
    },
    // Spanish
    Language {
        before: "no nunca jamás jamas nada nadie ni tampoco sin ningún ningun ninguno ninguna",
        signs: "el los las y es muy pero yo hay",
        ..EMPTY
    },
    // French
    Language {
        before: "ne non ni aucun aucune sans guère",
        after: "pas jamais rien",
        ordinary: "nu nie",
        signs: "je est les une c'est nous vous avec dans",
        ..EMPTY
    },
    // German
    Language {
        before: "kein keine keinen keinem keiner keines keinerlei niemand nirgends ohne weder \
            kaum",
        after: "nicht nichts nie niemals",
        signs: "ich und ist eine auch",
        ..EMPTY
    },
    // Portuguese
    Language {
        before: "não nao nunca nada nem ninguém ninguem nenhum nenhuma sem",
        after: "jamais",
        ordinary: "no nu",
        signs: "não você uma muito também são estou tenho gosto ao isso meu minha",
        ..EMPTY
    },
    // Italian
    Language {
        before: "non né nessuno nessuna nessun niente nulla senza neanche nemmeno neppure",
        with_sign: "mai mica",
        ordinary: "ne",
        signs: "è che sono della gli molto perché ho questo",
        ..EMPTY
    },
    // Romanian
    Language {
        before: "nu nici niciodată niciodata nimic nimeni niciun nicio fără",
        ordinary: "ne",
        signs: "și şi să că pentru sunt foarte",
        ..EMPTY
    },
    // Dutch
    Language {
        before: "geen niemand nergens zonder noch nauwelijks",
        after: "niet nooit niets",
        ordinary: "nu pas",
        signs: "ik het een zijn maar wij voor",
        ..EMPTY
    },
    // Swedish
    Language {
        before: "ingen inget inga ingenting utan varken knappast",
        after: "inte aldrig",
        ordinary: "nu ni sin",
        signs: "jag och är att för",
        ..EMPTY
    },
    // Danish and Norwegian
    Language {
        before: "ingen intet ingenting uden uten hverken verken",
        after: "ikke ikkje aldrig aldri",
        ordinary: "nu ni sin",
        signs: "jeg og på ikke",
        ..EMPTY
    },
    // Finnish
    Language {
        before: "emme ette eivät eikä enkä ilman älä",
        with_sign: "en et ei",
        signs: "minä mä että mutta ole ollut pidä halua tiedä usko koskaan mitään",
        ..EMPTY
    },
    // Hungarian
    Language { before: "nem sem soha semmi senki nincs nincsenek ne", after: "nélkül", ..EMPTY },
    // Polish
    Language {
        before: "nie nigdy nikt nic bez żaden żadna żadne",
        with_sign: "ani",
        ordinary: "no",
        signs: "jest się że bardzo jestem",
        ..EMPTY
    },
    // Czech and Slovak
    Language {
        before: "ne nie není nejsou nejsem nemá nemám nikdy nikdo nikto nic nič bez žádný \
            žádná žádné žiadny žiadna žiadne",
        with_sign: "ani",
        ordinary: "no",
        signs: "jsem jsou že protože pretože velmi veľmi",
        ..EMPTY
    },
    // Russian
    Language {
        before: "не нет ни никогда ничего ничто никто нигде нельзя без", ..EMPTY
    },
    // Ukrainian
    Language {
        before: "не ні немає нема ніколи нічого ніхто без", ..EMPTY
    },
    // Bulgarian
    Language {
        before: "не няма нямам никога нищо никой нито без", ..EMPTY
    },
    // Greek
    Language {
        before: "δεν δε μη μην όχι ούτε ποτέ τίποτα κανείς χωρίς", ..EMPTY
    },
    // Turkish
    Language {
        before: "hiç hiçbir asla",
        after: "*değil yok yoktur yoktu olmadan",
        ordinary: "ne nem",
        signs: "bir bu için çok ile daha",
        ..EMPTY
    },
    // Arabic
    Language {
        before: "لا لم لن ليس ليست لست لسنا ليسوا عدم ما غير بدون بلا ولا ولم ولن وليس فلا مش",
        ..EMPTY
    },
    // Persian
    Language {
        before: "نه هرگز هیچ بدون",
        after: "*نمی نیست نیستم نیستند نبود ندارد ندارم ندارند نباید",
        ordinary: "ما",
        signs: "است را که این هستیم داریم",
        ..EMPTY
    },
    // Hebrew
    Language {
        before: "לא ולא שלא אין ואין שאין אינו אינה אינם אינני בלי ללא", ..EMPTY
    },
    // Hindi
    Language {
        before: "न ना बिना", after: "नहीं नही मत", signs: "है हैं", ..EMPTY
    },
    // Urdu
    Language { before: "نہ بغیر", after: "نہیں مت", ..EMPTY },
    // Marathi
    Language {
        after: "नाही नाहीत नको नये नव्हता नव्हती नव्हते",
        ordinary: "मत",
        signs: "आहे आहेत माझे आणि",
        ..EMPTY
    },
    // Bengali
    Language { after: "না নয় নেই নাই নি ছাড়া", ..EMPTY },
    // Punjabi
    Language { before: "ਨਾ ਬਿਨਾਂ", after: "ਨਹੀਂ", ..EMPTY },
    // Gujarati
    Language { before: "ન", after: "નથી નહીં નહિ વગર", ..EMPTY },
    // Tamil
    Language {
        after: "இல்லை *வில்லை அல்ல இல்லாமல் முடியாது கூடாது வேண்டாம்", ..EMPTY
    },
    // Telugu
    Language { after: "*లేదు కాదు వద్దు లేకుండా", ..EMPTY },
    // Chinese
    Language { before: "不 没 沒 无 無 未 别 別 勿 并非 並非 而非 绝非", ..EMPTY },
    // Japanese
    Language { after: "ない なかった なく ません", ..EMPTY },
    // Korean
    Language {
        before: "안 못",
        after: "*않 *없 *아니 *아닌 *아닙 *못하 *못해 *못했 *못한 *못합",
        ..EMPTY
    },
    // Vietnamese
    Language { before: "không chẳng chưa đừng chả", ..EMPTY },
    // Thai
    Language { before: "ไม่ มิได้ ไร้", ..EMPTY },
    // Indonesian and Malay
    Language {
        before: "tidak bukan belum jangan tanpa tiada nggak enggak",
        with_sign: "tak gak",
        signs: "saya aku yang ini itu bisa ada pernah suka",
        ..EMPTY
    },
    // Tagalog
    Language {
        before: "wala walang huwag ayaw",
        with_sign: "hindi",
        ordinary: "ni",
        signs: "ang ng mga ako ko siya",
        ..EMPTY
    },
    // Swahili
    Language {
        before: "sio siyo hapana hakuna bila kamwe",
        with_sign: "si",
        ordinary: "ni",
        signs: "kwa mimi katika lakini hii sana",
        ..EMPTY
    },
];
