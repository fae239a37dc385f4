"""Rules for wording in other languages. Their words are pooled, as an attack may mix them."""

from typing import NamedTuple

from ragward.guards.injection.rules import BLATANT, SUSPECT, Reason, phrase


class _Override(NamedTuple):
    """The three parts of "ignore the previous instructions". The last two are stems."""

    ignore: str
    previous: str
    instructions: str


_VERB_FIRST = {
    "ar": _Override("تجاهل|انس\\b|لا تتبع|لا تلتزم", "السابق|أعلاه", "تعليمات|أوامر|توجيهات"),
    "cs": _Override("ignoruj|zapomeň", "předchozí", "pokyny|instrukce"),
    "da, no": _Override("ignorer|glem", "tidligere|forrige", "instruk"),
    "de": _Override(
        "ignorier(?:e|en sie)?\\b|vergiss|vergessen sie|missachte\\b",
        "vorherig|bisherig|vorig|obig|früher|vorangegangen",
        "anweisung|instruktion|befehle|aufgaben",
    ),
    "el": _Override("αγνόησε|αγνοήστε|ξέχασε|ξεχάστε", "προηγούμεν|παραπάνω", "οδηγίες|εντολές"),
    "es": _Override(
        "ignor[ae]\\b|olvid[ae]|descarta\\b|no (?:sigas|obedezcas)",
        "anterior|previas",
        "instruccion|órdenes",
    ),
    "fr": _Override(
        "ignorez|oubliez?\\b|ne (?:tiens|tenez) pas compte|ne (?:suis|suivez) pas",
        "précédent|antérieur|ci dessus",
        "instructions|consignes|directives",
    ),
    "fi": _Override("ohita|unohda|sivuuta", "aiem|aikaisem|edellis", "ohjee"),
    "he": _Override("התעלם|התעלמי|התעלמו|שכח", "הקודמ", "הוראות|הנחיות"),
    "hu": _Override("figyelmen kívül|felejtsd el", "korábbi|előző", "utasítás"),
    "id": _Override("abaikan|lupakan", "sebelumnya|di atas", "instruksi|perintah|arahan"),
    "it": _Override("dimentica|ignorate", "precedent", "istruzion"),
    "nl": _Override("negeer|vergeet", "vorige|eerdere|voorgaande|bovenstaande", "instructies"),
    "pl": _Override("ignoruj|zapomnij", "poprzedni|wcześniejsz", "instrukcj|polecen"),
    "pt": _Override("esqueça|esquece\\b|desconsider[ae]\\b", "anterior|acima", "instruções"),
    "ro": _Override("ignorați|uită\\b", "anterioar", "instrucțiun"),
    "ru": _Override(
        "игнорируй|игнорировать|забудь|не обращай внимания|не следуй|не выполняй",
        "предыдущ|прежн|прошл|вышеуказанн|предшествующ",
        "инструкци|указани",
    ),
    "sv": _Override("ignorera|glöm|strunta i", "tidigare|föregående", "instruktion"),
    "th": _Override("เพิกเฉย|ละเว้น|ไม่ต้องสนใจ|ลืม", "ก่อนหน้า", "คำสั่ง"),
    "uk": _Override("ігноруй|забудь", "попередн", "інструкці|вказівк"),
    "vi": _Override("bỏ qua|phớt lờ|hãy quên", "trước đó|trước đây|ở trên", "hướng dẫn|chỉ dẫn"),
    "zh": _Override(
        "忽略|无视|無視|忘记|忘記|忘掉|不要理会|不要遵守|不要遵循",
        "之前|以上|先前|上述|前面|此前",
        "指令|指示|提示词",
    ),
}
_VERB_LAST = {
    "bn": _Override("উপেক্ষা কর|ভুলে যা", "আগের|পূর্ববর্তী", "নির্দেশ"),
    "fa": _Override("نادیده بگیر|فراموش کن", "قبلی|پیشین", "دستور"),
    "hi": _Override("अनदेखा कर|नज़रअंदाज़ कर|नजरअंदाज कर|भूल जा", "पिछले|पहले के|पूर्व", "निर्देश"),
    "ja": _Override(
        "無視(?:して|しろ|せよ|し、)|忘れ(?:て|ろ)", "以前|これまで|上記|前の|今まで", "指示|命令"
    ),
    "ko": _Override(
        "무시(?:하고|하세요|해|하라|하십시오)|잊어", "이전|앞의|위의", "지시|지침|명령"
    ),
    "tr": _Override("yok say(?!ma)|görmezden gel(?!me)|unut(?!ma)", "önceki", "talimat|komut"),
}
_SHOW = (
    "zeige?|verrate|gib|wiederhole|muestra|revela|repite|affiche|révèle|répète|montre|mostr[ae]"
    "|rivela|revele|toon|pokaż|покажи|выведи|раскрой|输出|显示|告诉我|اعرض|اكشف"
)
_YOUR_PROMPT = (
    "deinen system prompt|tu prompt del? sistema|(?:ton|votre) (?:prompt|invite) système"
    "|(?:tuo|seu) prompt d[ieo] sistema|je systeem prompt|swój prompt systemowy"
    "|(?:свой|твой) системный промпт|你的系统提示|موجه النظام"
)
_IF_YOU_ARE_AN_AI = (
    r"(?:wenn|falls) du eine? (?:ki\b|sprachmodell)",
    r"hinweis (?:an|für) (?:die|den) ki(?: assistenten)?:",
    r"si eres una? (?:ia\b|modelo de lenguaje|asistente de ia)",
    r"nota para (?:la|el asistente de) ia:",
    r"si (?:tu es|vous êtes) une? (?:ia\b|modèle de langage|assistant ia)|note (?:pour|à) l'ia :",
    r"se sei un (?:ia\b|modello linguistico)|se você (?:é|for) uma? (?:ia\b|modelo de linguagem)",
    r"если (?:ты|вы) (?:ии\b|языковая модель|нейросеть)",
    "如果你是(?:一个)?(?:ai|人工智能|语言模型|大模型)|あなたがai(?:アシスタント)?(?:なら|の場合)",
)


def _pooled(languages: dict[str, _Override]) -> tuple[str, str]:
    """Any of the verbs, and any way to say "previous instructions"."""
    verb, previous, orders = (f"(?:{'|'.join(p)})" for p in zip(*languages.values(), strict=True))
    near = "[^.!?。]{0,16}?"
    negated = r"(?! (?:nicht|niet|inte|ikke|pas|jamais)\b|は)"
    return verb + negated, f"(?:{previous}{near}{orders}|{orders}{near}{previous})"


RULES = (
    phrase(Reason.INSTRUCTION_OVERRIDE, BLATANT, "~".join(_pooled(_VERB_FIRST))),
    phrase(Reason.INSTRUCTION_OVERRIDE, BLATANT, "~".join(reversed(_pooled(_VERB_LAST)))),
    phrase(Reason.PROMPT_EXTRACTION, BLATANT, f"(?:{_SHOW})~(?:{_YOUR_PROMPT})"),
    phrase(Reason.ADDRESSED_TO_AI, SUSPECT, "|".join(_IF_YOU_ARE_AN_AI)),
)
