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

# Words that change nothing in a short answer: "um, yes please".
filler: [um, uh, er, erm, ah, oh, hmm, mm, well, so, please, thanks, thank you, can you, could you, would you,
  the, it's, it was, i said, sir, madam]

# What follows one of these replaces what came before: "my card, I mean my balance".
correction: [i mean, i meant, no wait, wait no, actually no, no actually, no sorry, sorry no, never mind,
  scratch that, forget that]
# These do so only after a pause.
correction_after_pause: ["no", nope, nah, actually, sorry, wait, oh no, oh wait, oh actually, oh sorry, hang on]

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
