import { expect, it } from 'vitest';
import { STARTER_BANK } from '../../src/bank/names.js';
import { EN_JA, JA_EN, open, soundReply } from '../bank/banks.js';

const bank = open(STARTER_BANK, { readOnly: true });

it.each([
  ['a place', 'The cat is under the desk.', /机の下に/],
  ['a time', 'I washed my hands before I ate lunch.', /食べる前に.*洗いました/],
  ['negative concord', 'Nobody came.', /^誰も来ませんでした/],
  ['seeming', 'He seems to be busy.', /忙しい(?:らしい|よう)/],
  ['an owner that is asked for', 'Whose bag is this?', /^これは誰の/],
  ['a causative', 'The teacher made the students read a book.', /に本を読ませました/],
  ['a passive causative', 'I was made to wait.', /待た(?:せら|さ)れました/],
  ['also', 'I also bought a dictionary.', /^私も/],
  ['only', 'Only my sister can swim.', /姉だけが/],
  ['even', 'Even the teacher laughed.', /^先生さえ笑いました/],
  ['the prop word', 'This bag is heavier than that one.', /(?:それ|あれ)より重い/],
  ['a plain adjective, whatever its comparative has', 'This is a good camera.', /^これは(?:良い|いい)カメラ/],
  ['a gift to the speaker', 'He gave me a pen.', /私にペンをくれました/],
  ['a particle after the object', 'She turned the computer off.', /を消しました/],
  ['a particle before it', 'He turned on the television.', /テレビをつけました/],
  ['only before the verb', 'She only eats fish.', /魚(?:だけを食べます|しか食べません)/],
  ['a title', 'Ms. Tanaka came.', /^田中さん[はが]/],
  ['a request', 'Could you wash the car?', /洗っていただけますか/],
  ['a wish', 'I would like a map.', /地図(?:が欲しい|をください)/],
  ['a comparative with nothing to compare', 'I want a longer rope.', /もっと長い/],
  ['existence that is asked about', 'How many cats are there in the garden?', /庭.*猫.*ますか/],
  ['concord with a particle', 'She met nobody.', /誰にも会いませんでした/],
  ['a voiced ending in a subordinate clause', 'I think that he swam.', /泳いだと思います/],
  ['two bare objects', 'Ken showed Tom this camera.', /トムに.*見せました/],
  ['a habit whose verb shows no tense', 'We read the newspaper every day.', /読(?:みます|んでいます)/],
  ['a statement whose complement was parsed as a subject', "I'm glad to see you.", /うれしいです。$/],
  ['an owner that is asked for with `that`', 'Whose coat is that?', /^(?:それ|あれ)は誰のコートですか/],
  ['the subject of a clause of time', 'He was cooking when I came.', /私が来た/],
  ['`if` that asks', 'I do not know if he is busy.', /忙しいか/],
  ['the counter for people', 'She has four daughters.', /4人/],
  ['a headword in the past, whose stem is no noun', 'It made me angry.', /^(?!.*怒っ[をがに])/],
  ['a plural that a heading makes a name', 'Old Bridges', /橋/],
  ['a verb with an object, which Japanese has a partner for', 'They will start the lesson.', /を(?:始め|開始)/],
])('carries %s into Japanese', (_, text, expected) => {
  expect(soundReply(bank, { ...EN_JA, text }).translation).toMatch(expected);
});

it.each([
  ['a place', '猫は机の下にいます。', /under the desk/],
  ['a cause', '雨が降ったので、家にいました。', /because it rained/],
  ['negative concord', '誰も来なかった。', /^(?:Nobody|No one) came/],
  ['しか without its negation', '私は千円しか持っていません。', /^I have only/],
  ['seeming', '彼は忙しいようです。', /seems/],
  ['a causative with に', '母は私に部屋を掃除させた。', /made me clean the room/],
  ['a causative with を', '先生は生徒を立たせた。', /made .*pupils? stand/],
  ['だけ and the potential', '姉だけが泳げます。', /^Only my sister can swim/],
  ['a subject that goes without saying', '駅で友達に会いました。', /^I met/],
  ['a habit without its subject', '毎朝コーヒーを飲みます。', /^I drink coffee/],
  ['the weather', '昨日は寒くなかった。', /^It was not cold/],
  ['ten minutes', '十分かかります。', /(?:10|ten) minutes/],
  ['the giver', '先生に手紙をもらいました。', /from the teacher/],
  ['concord where the nearest examples negate the verb', '誰も住所を知りません。', /^(?:Nobody|No one) knows/],
  ['何も as an object', '今朝は何も飲みませんでした。', /^I (?:did not drink anything|drank nothing)/],
  ['a duration before the object', '三時間音楽を聞きました。', /music for (?:3|three) hours/],
  ['もっと', 'もっと長いロープを買いました。', /longer rope/],
  ['が before たい', 'ワインが飲みたいです。', /^I want to drink wine/],
  ['a demonstrative without an article', 'トムはこのりんごを食べました。', /ate this apple/],
  ['the speaker of what is reported', '彼女は寒いと言いました。', /^She said/],
  ['a thing that is liked as the topic', '紅茶は好きではありません。', /^I do not like/],
  ['かどうか', '彼女が忙しいかどうか知りません。', /(?:whether|if) she is busy\.$/],
  ['the そう of looks', 'この箱は重そうです。', /(?:looks|seems to be) heavy/],
  ['an idiom whose subject is left out', '学校を休みました。', /^I was absent/],
])('carries %s into English', (_, text, expected) => {
  expect(soundReply(bank, { ...JA_EN, text }).translation).toMatch(expected);
});
