"""Headings and keys under which a document has something else than games to play."""

import re

_ABOUT_THE_LIST = re.compile(
    r"\b(?:contents|contribut\w+|licen[cs]e|credits|acknowledg\w+|see also|resources|tools|chat"
    r"|video ?(?:calls?|conferenc\w+)"
    r"|inhalt(?:sverzeichnis)?|lizenz|mitmachen|quellen|siehe auch)\b"
)
_GAMES = re.compile("game|spiel")
_WHOLE_HEADINGS = re.compile(
    r"about(?: (?:me|us|this\b.*))?|authors?|change ?log|conclusions?|contact(?: us)?|disclaimer"
    r"|faq|features|feedback|final (?:thoughts|words)|footnotes|further reading|getting started"
    r"|how to (?:use|add)\b.*|index|install(?:ation)?|intro(?:duction)?|legend|notes?|references"
    r"|related(?: \w+)?|requirements|sources|sponsors?|summary|support|thank(?:s| you)\b.*|toc"
    r"|(?:\w+ )?tips(?: (?:for|and|on)\b.*)?|to ?do|usage|wrap(?:ping)? up|that.s (?:it|all)\b.*"
    r"|einleitung|fazit|hinweise|impressum|kontakt|legende|tipps"
    r"|sommaire|table des matières|licence|contribuer|remerciements"
    r"|[íi]ndice|contenidos?|licencia|contribuir|introducción|conclusión"
    r"|licenza|introduzione|conclusione|licença|sumário|introdução|conclusão"
    r"|inhoud(?:sopgave)?|licentie|inleiding|spis treści|licencja|wstęp"
    r"|содержание|оглавление|лицензия|введение|заключение"
    r"|目次|ライセンス|はじめに|まとめ|目录|许可证?|贡献|简介|总结|المحتويات|الترخيص|مقدمة"
)
_NOT_OWNED = re.compile(
    r"\b(?:wish ?list|to buy|wanted|sold|previously owned|pre-?order(?:s|ed)?|wunschliste"
    r"|(?:do ?n.t|do not) own|not owned|verkauft|liste de souhaits?|lista de deseos|verlanglijst)\b"
)


def is_not_owned(heading: str) -> bool:
    return bool(_NOT_OWNED.search(heading.casefold()))


def is_aside(heading: str) -> bool:
    words = re.sub(r"^\W+|\W+$", "", heading[:200].casefold())
    is_about = _ABOUT_THE_LIST.search(words) and not _GAMES.search(words)
    return bool(is_about or _WHOLE_HEADINGS.fullmatch(words) or _NOT_OWNED.search(words))
