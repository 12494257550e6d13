# The words that steer a conversation. Replace them for another language; a list left out keeps its default.
# Letter case and punctuation do not matter.

"yes": [yes, yeah, yep, yup, yea, yah, ya, aye, correct, right, sure, exactly, absolutely, definitely, certainly,
  indeed, of course, ok, okay, alright, uh huh, mm hmm, mhm, that's right, that is right, that's correct,
  that's it, it is, that's the one, i think so, i guess so, i suppose so, go ahead, please do, sounds right]
"no": ["no", nope, nah, not really, not quite, not exactly, not at all, not that, wrong, incorrect, negative,
  that's wrong, that's not right, that's not it, that's not correct, it isn't, it's not, it is not,
  i don't think so, absolutely not, definitely not, certainly not, of course not, neither, none,
  neither of those, neither of them, none of those, something else]
# What a recognizer makes of a lone yes or no. These count only as the whole answer to a question.
sounds_like_yes: [yet, yas, yess, yus, guess, jess, yeh, yay]
sounds_like_no: [know, now, noo, nu, note, nor, nay, naw, not, though, low]
done: [nothing, nothing else, that's all, that is all, that's everything, i'm fine, goodbye, bye]
dont_know: [i don't know, i'm not sure, not sure, maybe, no idea]
first: [first, the first one, number one, option one, the former, one]
second: [second, the second one, number two, option two, the other one, the middle one, two]
third: [third, the third one, number three, option three, three]
last: [last, the last one, the latter]
repeat: [repeat, repeat that, say that again, say again, come again, pardon, pardon me, sorry, what,
  excuse me, what was that, what did you say, i didn't catch that, i didn't hear that, one more time]
hello: [hello, hi, hiya, hey, hallo, hello there, hi there, good morning, good afternoon, good evening,
  anyone there, anybody there, is anyone there, is anybody there, are you there, can you hear me]
help: [help, help me, i need help, i need some help, can you help, can you help me, options, my options,
  what are my options, what are the options, what options are there, what are my choices, what can i say,
  what do i say, what should i say, what can i ask, what can i ask for, what can you do, what do you do,
  what can you help with, what can you help me with, what can you do for me, what services are there,
  what services do you have, what services do you offer, which departments are there, how does this work,
  i don't know what to say]
menu: [menu, the menu, main menu, keypad, the keypad, keypad menu, touch tone, use the keypad, use my keypad,
  can i use the keypad, can i use my keypad, i want to use the keypad, give me the menu, give me a menu,
  i want the menu, i'd like the menu, can i have the menu, can i hear the menu, go to the menu, read the menu,
  is there a menu, list the options, give me the options, can i press a button, can i press a number,
  which number do i press, what number do i press, what do i press, let me press a button]

# Words that change nothing in a short answer: "um, yes please".
filler: [um, uh, er, erm, ah, oh, hmm, mm, well, so, please, thanks, thank you, can you, could you, would you,
  the, it's, it was, i said, sir, madam]

# What follows one of these replaces what came before: "my card, I mean my balance".
correction: [i mean, i meant, no wait, wait no, actually no, no actually, no sorry, sorry no, never mind,
  scratch that, forget that]
# These do so only after a pause.
correction_after_pause: ["no", nope, nah, actually, sorry, wait, oh no, oh wait, oh actually, oh sorry, hang on]

# Before a service's name, these refuse it.
negation: [not, not about, not for, isn't, isn't about, nothing to do with, don't want, don't need]

# These may join two requests: "my balance, and also a new card".
and: [and, then, and then]
also: [also, and also, as well as, plus, secondly, another thing, and another thing, and while]

# A sentence that stops on one of these is not finished.
unfinished: [a, an, the, my, your, our, their, his, some, any, and, or, but, because, so, if, whether, when,
  while, as, than, to, of, for, with, from, about, into, at, by, i, i'm, i'd, i've, i'll, we, we're, it's,
  what's, that's, is, are, was, were, am, be, been, have, has, had, can, could, would, will, should, want,
  wanted, need, like, trying, wondering, just, how, what, which, where, um, uh, er, erm, hi, hello]
# One that stops on one of these probably is.
closing: [please, thanks, thank you, thank you very much, thanks very much, thanks a lot, cheers, bye, goodbye,
  help, help me, help me out, with that, with this, do that, do this, about that, for me, possible]
# Who begins with one of these comes straight to the point, and is soon done.
asking: [i'd like, i would like, i want, i wanted, i need, can i, can you, could i, could you, would you, how,
  what, what's, why, where, will, is there, is it, do i, please, wondering, show me, tell me, help, calling to,
  calling about]

# For masking runs of three or more digits in logs.
one_digit: [zero, oh, o, nought, nil, one, two, three, four, five, six, seven, eight, nine, double]
two_digits: [ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, triple,
  treble]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
many_digits: [hundred, thousand, million]
between_digits: [and, dash, hyphen, slash, point, dot, then, um, uh, er, erm, to, too, for, won, ate]

# Numbers. Each entry is a word and its figures.
number_words: [zero 0, oh 0, o 0, nought 0, naught 0, one 1, two 2, three 3, four 4, five 5, six 6, seven 7,
  eight 8, nine 9, ten 10, eleven 11, twelve 12, thirteen 13, fourteen 14, fifteen 15, sixteen 16, seventeen 17,
  eighteen 18, nineteen 19, twenty 20, thirty 30, forty 40, fifty 50, sixty 60, seventy 70, eighty 80, ninety 90,
  hundred 100, thousand 1000]
repeated_digit: [double 2, triple 3, treble 3]
sounds_like_digit: [won 1, to 2, too 2, for 4, fore 4, ate 8]
# Anywhere in the answer to a question for a number.
no_number: [don't have, do not have, haven't got, have not got, not got, don't know, do not know, can't find,
  cannot find, can't remember, don't remember, not sure, no idea, lost it, forgot, forgotten, not with me,
  not on me, not to hand, not a customer, i haven't, skip, none]
hold_on: [hold on, hang on, wait, one moment, a moment, one second, a second, one sec, a sec, one minute,
  a minute, let me, bear with me, i'm looking, just looking, i'll get it, i'll find it]

# Extensions. `dials` may stand around one; `own_extension` says that it is the caller's.
extension: [extension, extension number, ext]
dials: [dial, number, put me through to, connect me to, transfer me to]
own_extension: [from extension, my extension, i'm on extension, i am on extension, this is extension]

# The directory. A name follows one of `asks_for`, or stands between `is` and one of `is_there`.
asks_for: [speak to, speak with, speaking to, talk to, talk with, talking to, through to, connect me to,
  connect me with, connect me, connected to, transfer me to, transferred to, put me on to, put me onto, get me,
  looking for, reach, get hold of, get a hold of, in touch with, a word with, ask for, asking for, calling for,
  ringing for, extension for, call from, message from, message for, returning, call, ring, contact]
wants: [i want, i need, i'd like, i would like, i'm after, can i have, could i have, may i have, can i get,
  could i get, give me]   # only if the name ends the sentence
is: [is, is that]
hesitation: [um, uh, er, erm, ah, hmm, mm]
is_there: [there, in, in today, available, free, around, about, at work, working today]
# Callers' own names follow one of `introduces`, or come before one of `introduced`.
introduces: [my name is, my name's, name is, name's, this is, it's, it is, i'm, i am, i'm called, on behalf of]
introduced: [here, speaking, calling]
titles: [mr, mister, mrs, missus, ms, miss, mx, dr, doctor, professor, prof, councillor, councilor, cllr,
  nurse, sister, reverend, rev, father, officer, sergeant, judge, sir, dame]
before_department: [in, from, at, of, who works in, who's in, over in]
works_for: [from, of, at]   # "Ada Okafor from the garage" is the caller
after_name: [please, thanks, thank, about, regarding, concerning, re, because, if, for, on, to, and, but, as, who,
  i, i'm, i've, he, she, he's, she's, they, it's, is, my, today, now, again, back, urgently, call, office]
not_a_name: [someone, somebody, anyone, anybody, a, an, the, my, your, our, some, you, me, him, her, them, it,
  this, that, to, operator, person, human, agent, reception, help, nobody, what, how, why, when, where]
# Each entry is a name and its short forms.
short_names: [abigail abi abby, alexander alex sandy, alexandra alex sandra lexi, alfred alfie alf, alison ali,
  amanda mandy, andrew andy drew, angela angie, anthony tony, antony tony, barbara barb babs, benjamin ben,
  bernard bernie, beverley bev, bradley brad, caroline carrie caz, catherine cathy kate katie cat,
  charles charlie chuck, charlotte charlie lottie, christina chris tina, christine chris chrissie,
  christopher chris kit, cynthia cindy, daniel dan danny, danielle dani, david dave, deborah debbie deb,
  dominic dom, donald don, dorothy dot dottie, douglas doug, edward ed eddie ted, eleanor ellie nell,
  elizabeth liz lizzie beth betty eliza libby, frances fran, francis frank, frederick fred freddie,
  gabriel gabe, gabrielle gabby, geoffrey geoff, gerald gerry, gillian gill, gregory greg, harold harry,
  henry harry hank, isabel izzy, isabella bella izzy, jacob jake, jacqueline jackie, james jim jimmy jamie,
  janet jan, jeffrey jeff, jennifer jen jenny, jessica jess, joanna jo, joanne jo, john jack johnny,
  jonathan jon jonny, joseph joe joey, josephine jo josie, joshua josh, judith judy, katherine kathy kate katie,
  kathleen kath kathy, kathryn kath kate, kenneth ken kenny, kimberley kim, lawrence larry, leonard len,
  margaret maggie meg peggy, matthew matt, megan meg, melanie mel, melissa mel, michael mike mick,
  mohammed mo, muhammad mo, natalie nat, natasha tasha, nathaniel nathan nate, nicholas nick, nicola nicky,
  oliver ollie, olivia liv, pamela pam, patricia pat trish, patrick pat paddy, penelope penny, peter pete,
  philip phil, phillip phil, rajesh raj, raymond ray, rebecca becky becca, richard rich rick dick,
  robert rob bob bobby robbie, ronald ron ronnie, rosemary rosie, russell russ, samantha sam, samuel sam,
  sandra sandy, stephanie steph, stephen steve, steven steve, stuart stu, susan sue susie, suzanne sue,
  terence terry, theodore theo ted, theresa tess terri, thomas tom tommy, timothy tim, valerie val,
  victor vic, victoria vicky tori, vincent vince, william will bill billy, zachary zach]
