/**
 * Every piece of text in the originals, and model-written translations in the same order. `a / b` are pieces that
 * share a translation. hilo has no lexicon for the last two languages.
 */
const english = `Choose Difficulty|Easy|Medium|Hard|Enter choice|Enter your guess / Your guess|Too low!|Too high!|Try again.|
Correct! / You got it! / You guessed it!|Attempts remaining|
Game over! / Out of attempts! / Out of attempts / Out of guesses! / No attempts left. / You have used all your attempts. / Sorry, you are out of attempts.|
The number was|GAME RESULT / Result|Correct Number|Total Attempts|Final Score|Please type a whole number.|
I'm thinking of a number between|and|Guess my number. / Try to guess it!|
Out of range! / is not allowed / There are no numbers in that range.|Stay between / Please stay between|Lowest number|
Highest number / What is the maximum number|Welcome to the Number Guessing Game!|You're very close!|
Congratulations! You guessed the right number in|attempts|left|Do you want to play again?|Thanks for playing! Goodbye!|
What is your name?|Seconds so far`;

const texts = {
  arabic: `اختر المستوى|سهل|متوسط|صعب|اختيارك|أدخل تخمينك|تخمينك صغير جدًا!|تخمينك كبير جدًا!|حاول مرة أخرى.|صحيح! لقد فزت|
المحاولات المتبقية|لقد خسرت!|كان الرقم|النتيجة|الرقم الصحيح|عدد المحاولات|النقاط|اكتب عددًا صحيحًا.|أفكر في رقم بين|و|خمّن رقمي.|
خارج النطاق!|ابق بين|أصغر رقم|أكبر رقم|مرحبًا بك في لعبة التخمين!|أنت قريب جدًا!|مبروك! وجدت الرقم في|محاولات|متبقية|
هل تريد اللعب مرة أخرى؟|شكرًا! مع السلامة!|ما اسمك؟|الثواني المنقضية`,
  spanish: `Elige la dificultad|Fácil|Medio|Difícil|Tu opción|Introduce tu número|¡Demasiado bajo!|¡Demasiado alto!|
Inténtalo de nuevo.|¡Acertaste!|Intentos restantes|¡Has perdido!|El número era|Resultado|Número correcto|Total de intentos|
Puntuación|Escribe un número entero.|Estoy pensando en un número entre|y|Adivínalo.|¡Fuera de rango!|Quédate entre|
Número mínimo|Número máximo|¡Bienvenido al juego de adivinar!|¡Estás muy cerca!|¡Felicidades! Lo adivinaste en|intentos|
restantes|¿Quieres jugar otra vez?|¡Gracias por jugar! ¡Adiós!|¿Cómo te llamas?|Segundos transcurridos`,
  portuguese: `Escolha a dificuldade|Fácil|Médio|Difícil|Sua opção|Digite seu palpite|Muito baixo!|Muito alto!|
Tente de novo.|Você acertou!|Tentativas restantes|Você perdeu!|O número era|Resultado|Número correto|Total de tentativas|
Pontuação|Digite um número inteiro.|Estou pensando em um número entre|e|Adivinhe.|Fora do intervalo!|Fique entre|
Número mínimo|Número máximo|Bem-vindo ao jogo de adivinhação!|Você está muito perto!|Parabéns! Você acertou em|tentativas|
restantes|Quer jogar de novo?|Obrigado por jogar! Tchau!|Qual é o seu nome?|Segundos passados`,
  french: `Choisissez la difficulté|Facile|Moyen|Difficile|Votre choix|Votre proposition|Trop petit !|Trop grand !|
Réessayez.|Bravo, c'est gagné !|Essais restants|Perdu !|Le nombre était|Résultat|Nombre correct|Nombre d'essais|
Score final|Tapez un nombre entier.|Je pense à un nombre entre|et|Devinez-le.|Hors limites !|Restez entre|
Nombre minimum|Nombre maximum|Bienvenue au jeu du nombre mystère !|Vous êtes tout près !|Félicitations ! Trouvé en|essais|
restants|Voulez-vous rejouer ?|Merci d'avoir joué ! Au revoir !|Quel est votre nom ?|Secondes écoulées`,
  german: `Wähle die Schwierigkeit|Leicht|Mittel|Schwer|Deine Wahl|Dein Tipp|Zu niedrig!|Zu hoch!|Versuch es noch einmal.|
Richtig!|Verbleibende Versuche|Leider verloren!|Die Zahl war|Ergebnis|Richtige Zahl|Versuche insgesamt|Punkte|
Bitte gib eine ganze Zahl ein.|Ich denke an eine Zahl zwischen|und|Errate sie.|Außerhalb des Bereichs!|Bleib zwischen|
Kleinste Zahl|Größte Zahl|Willkommen beim Zahlenraten!|Du bist ganz nah dran!|Glückwunsch! Erraten in|Versuchen|übrig|
Möchtest du noch einmal spielen?|Danke fürs Spielen! Tschüss!|Wie heißt du?|Vergangene Sekunden`,
  italian: `Scegli la difficoltà|Facile|Medio|Difficile|La tua scelta|Inserisci un numero|Troppo basso!|Troppo alto!|
Riprova.|Hai indovinato!|Tentativi rimasti|Hai perso!|Il numero era|Risultato|Numero corretto|Tentativi totali|Punteggio|
Scrivi un numero intero.|Sto pensando a un numero tra|e|Indovinalo.|Fuori intervallo!|Resta tra|Numero minimo|
Numero massimo|Benvenuto al gioco del numero!|Sei molto vicino!|Complimenti! Hai indovinato in|tentativi|rimasti|
Vuoi giocare ancora?|Grazie per aver giocato! Ciao!|Come ti chiami?|Secondi trascorsi`,
  dutch: `Kies de moeilijkheid|Makkelijk|Gemiddeld|Moeilijk|Jouw keuze|Doe een gok|Te laag!|Te hoog!|
Niet correct, probeer opnieuw.|Goed geraden!|Resterende pogingen|Helaas, verloren!|Het getal was|Uitslag|Juiste getal|
Aantal pogingen|Punten|Typ een geheel getal.|Ik denk aan een getal tussen|en|Raad het.|Buiten het bereik!|Blijf tussen|
Laagste getal|Hoogste getal|Welkom bij het raadspel!|Je bent heel dichtbij!|Gefeliciteerd! Geraden in|pogingen|over|
Wil je nog een keer spelen?|Bedankt voor het spelen! Doei!|Hoe heet je?|Verstreken seconden`,
  russian: `Выберите сложность|Легко|Средне|Сложно|Ваш выбор|Введите число|Слишком мало!|Слишком много!|Попробуйте ещё.|
Вы угадали!|Осталось попыток|Вы проиграли!|Было загадано|Итог|Загаданное число|Всего попыток|Очки|Нужно целое число.|
Я загадал число между|и|Угадайте его.|Вне диапазона!|Оставайтесь между|Нижняя граница|Верхняя граница|
Добро пожаловать в игру!|Очень близко!|Поздравляем! Вы угадали за|попыток|осталось|Сыграть ещё раз?|
Спасибо за игру! Пока!|Как вас зовут?|Прошло секунд`,
  turkish: `Zorluk seçin|Kolay|Orta|Zor|Seçiminiz|Tahmininizi girin|Çok düşük!|Çok yüksek!|Tekrar deneyin.|Doğru bildiniz!|
Kalan hak|Kaybettiniz!|Tuttuğum sayı|Sonuç|Doğru sayı|Toplam deneme|Puan|Bir tam sayı yazın.|Şu aralıkta bir sayı tuttum:|
ile|Tahmin edin.|Aralık dışında!|Geçerli aralık:|En küçük sayı|En büyük sayı|Sayı tahmin oyununa hoş geldiniz!|
Çok yaklaştınız!|Tebrikler! Sayıyı buldunuz:|denemede|kaldı|Tekrar oynamak ister misiniz?|Teşekkürler! Hoşça kalın!|
Adınız nedir?|Geçen saniye`,
  indonesian: `Pilih tingkat kesulitan|Mudah|Sedang|Sulit|Pilihan Anda|Masukkan tebakan|Terlalu rendah!|Terlalu tinggi!|
Coba lagi.|Tebakan Anda benar!|Sisa percobaan|Anda kalah!|Angkanya adalah|Hasil|Angka yang benar|Jumlah percobaan|Skor|
Ketik bilangan bulat.|Saya memikirkan angka antara|dan|Tebaklah.|Di luar rentang!|Tetaplah di antara|Angka terkecil|
Angka terbesar|Selamat datang di permainan tebak angka!|Sangat dekat!|Selamat! Anda berhasil dalam|percobaan|tersisa|
Mau main lagi?|Terima kasih! Sampai jumpa!|Siapa nama Anda?|Detik berlalu`,
  chinese: `请选择难度|简单|中等|困难|你的选择|请输入你猜的数字|太小了！|太大了！|再试一次。|猜对了！|剩余次数|你输了！|答案是|结果|正确数字|
总次数|得分|请输入整数。|我想了一个数，范围是|到|猜猜看。|超出范围！|范围是|最小值|最大值|欢迎来玩猜数字！|非常接近了！|恭喜！你猜对了，共用了|次|次剩余|
再玩一次吗？|谢谢，再见！|你叫什么名字？|已用秒数`,
  finnish: `Valitse vaikeustaso|Helppo|Keskitaso|Vaikea|Valintasi|Anna arvaus|Liian pieni!|Liian suuri!|Yritä uudelleen.|
Oikein!|Yrityksiä jäljellä|Hävisit!|Luku oli|Tulos|Oikea luku|Yrityksiä yhteensä|Pisteet|Kirjoita kokonaisluku.|
Ajattelen lukua väliltä|ja|Arvaa se.|Alueen ulkopuolella!|Pysy välillä|Pienin luku|Suurin luku|Tervetuloa arvauspeliin!|
Olet hyvin lähellä!|Onnittelut! Tarvitsit|yritystä|jäljellä|Pelataanko uudelleen?|Kiitos pelistä! Hei hei!|
Mikä on nimesi?|Sekunteja kulunut`,
  swahili: `Chagua ugumu|Rahisi|Wastani|Ngumu|Chaguo lako|Weka kisio lako|Ndogo mno!|Kubwa mno!|Jaribu tena.|Umepatia!|
Majaribio yaliyobaki|Umeshindwa!|Nambari ilikuwa|Matokeo|Nambari sahihi|Jumla ya majaribio|Alama|Andika nambari kamili.|
Ninafikiria nambari kati ya|na|Ikisie.|Nje ya mipaka!|Baki kati ya|Nambari ya chini|Nambari ya juu|Karibu kwenye mchezo!|
Umekaribia sana!|Hongera! Umepatia baada ya|majaribio|yamebaki|Unataka kucheza tena?|Asante! Kwaheri!|Jina lako nani?|
Sekunde zilizopita`,
};

const piecesOf = (text: string) => text.split(/\|\n?/);

export type HumanLanguage = keyof typeof texts;

export const humanLanguages = Object.keys(texts) as HumanLanguage[];
export const withLexicon = humanLanguages.slice(0, -2);

export function dictionaryOf(language: HumanLanguage): Map<string, string> {
  const [from, to] = [piecesOf(english), piecesOf(texts[language])];
  if (from.length !== to.length) throw new Error(`${language} has ${to.length} pieces, not ${from.length}.`);
  return new Map(from.flatMap((pieces, at) => pieces.split(" / ").map((piece) => [piece, to[at] ?? ""] as const)));
}
