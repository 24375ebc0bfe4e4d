import pytest

import gamereel
from gamereel.importing.meanings import field_of

# Name, players, minutes, age, kind, best, complexity, and a private column.
HEADERS = {
    None: "Game;No. of players;Time needed;Age rating;Game type;Best with;Complexity (1-5);Owner",
    "de": "Spielname;Spielerzahl;Spieldauer (ca.);Mindestalter;Art;Am besten mit;Anspruch;Tag",
    "fr": "Jeu;Nb de joueurs;Durée d'une partie;Âge;Catégorie;Idéal à;Difficulté;Nombre",
    "es": "Nombre;Nº jugadores;Duración (min);Edad mínima;Género;Mejor con;Peso;Dueño",
    "it": "Nome;Giocatori;Durata in minuti;Età;Genere;Ottimale a;Complessità;Proprietario",
    "pt": "Nome;Nº de jogadores;Tempo de jogo;Idade;Tipo;Melhor com;Complexidade;Time",
    "nl": "Spel;Aantal spelers;Speelduur;Leeftijd vanaf;Soort;Best met;Moeilijkheid;Eigenaar",
    "pl": "Nazwa;Liczba graczy;Czas gry;Wiek;Rodzaj;Najlepiej w;Złożoność;Wypożyczający",
    "ru": "Название;Кол-во игроков;Время (мин);Возраст;Жанр;Лучше всего;Сложность;У кого",
    "ja": "ゲーム名;プレイ人数;プレイ時間（分）;対象年齢;ジャンル;ベスト人数;難易度;所有者",
    "zh": "游戏名称;人数;游戏时长;适合年龄;类型;最佳人数;难度;备注",
    "ar": "اسم اللعبة;عدد اللاعبين;المدة;العمر;النوع;العدد الأمثل;الصعوبة;المالك",
}
GO = {
    "name": "Go",
    "kind": "Old",
    "players": "2-4",
    "minutes": 30,
    "age": 8,
    "best": 3,
    "weight": 2.4,
}


@pytest.mark.parametrize("code", HEADERS)
def test_a_header_in_each_language(imported, code):
    text = f"{HEADERS[code]}\nGo;２-４;٣٠;8+;Old;3;2,4;secret\n"
    assert imported(text).games == [GO]
    listed = gamereel.import_list(data=text.encode(), name="list.csv", trial=False)
    assert listed.report["language"] == code
    assert (f"languages: [{code}]" in listed.text) == bool(code)
    assert not listed.problems


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Game,Players,Tempo\nGo,2,30", None),
        ("Nome\nGo", None),
        ("Nome\nDominó com feijão", "pt"),
        ("Titel\nGo", "de"),
        ("名称,人数\nカタン,3", "ja"),
    ],
)
def test_shared_words_set_the_language_only_if_it_is_clear(text, language):
    assert gamereel.import_list(data=text.encode(), trial=False).report["language"] == language


def test_ends_of_a_range_in_two_columns(imported):
    assert imported("Название,Мин игроков,Макс игроков\nGo,2,4").column("players") == ["2-4"]


@pytest.mark.parametrize(
    "label",
    [
        *(
            "Player name",
            "Spielername",
            "Player 1",
            "Private description",
            "Description (internal)",
        ),
        *("Nom du propriétaire", "Commentaires", "Заметки", "備考", "ملاحظات", "Times played"),
        *("Image", "Usage", "Lage", "Average", "Top", "Setup time", "Game #", "Weight (kg)"),
    ],
)
def test_headings_that_only_look_like_a_field(label):
    assert field_of(label) is None


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Název;Počet hráčů;Délka hry;Věk\nČlověče, nezlob se;2-4;30;6", "cp1250"),
        ("Oyun adı;Oyuncu sayısı;Süre;Yaş\nBeş Taş;2-4;30;6", "cp1254"),
    ],
)
def test_the_main_headings_of_further_languages(imported, text, encoding):
    name = text.split("\n")[1].split(";")[0]
    games = imported(text.encode(encoding)).games
    assert games == [{"name": name, "players": "2-4", "minutes": 30, "age": 6}]
