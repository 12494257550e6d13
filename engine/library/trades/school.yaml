# What people ring a school about. The sentences are model-written.
absence:
  name: reporting an absence
  keywords: [absence, attendance, off sick, report an absence, absent, sick day]
  examples:
    - I need to report an absence
    - my son is off sick today
    - I'm calling to report my daughter absent
    - my child won't be in school today
    - my daughter was up all night being sick so I'm keeping her home
    - absence line
    - he won't be in today
    - she's got a temperature and she's staying in bed
    - morning, it's about my son in year four, he's come out in spots overnight and we think it's chickenpox so that's him off for the week
    - calling my kid in sick
    - both of mine have the stomach bug
    - attendance office
    - I got a text saying she's not in school, she's at home with me poorly
    - he's still not right so it'll be another day
    - sorry I forgot to ring yesterday, she was off with a migraine
    - my third grader has strep and will be out until Thursday
    - can you excuse Monday, he was ill
    - we were at the hospital half the night so she's sleeping it off today
    - off sick
    - the car won't start and I can't get them there at all today
    - he's been marked absent but he was definitely there
    - do you need a doctor's note for three days off
    - we've had a letter about her attendance percentage
    - my grandson's full of cold and not coming
    - how many unexcused absences does he have
    - she's having a day at home with period pains
    - the twins are both out today
    - he's got tonsillitis, hopefully back Monday
    - I'm a student in the sixth form and I'm too unwell to come in

late_arrival:
  name: arriving late
  keywords: [late arrival, running late, tardy, lateness, late mark, signing in late]
  examples:
    - my son will be late today
    - we're running late this morning
    - I'm calling to say she'll be late
    - my child is coming in late
    - we're stuck in traffic, she'll be about twenty minutes
    - tardy
    - we overslept, he's on his way now
    - she's at the dentist first thing and will be in by ten
    - hi, sorry, it's been one of those mornings, we couldn't find a shoe and then the baby was sick, we're just leaving the house
    - where does he sign in if the gate's already shut
    - running late
    - my son will miss first period but he's coming
    - please don't mark her absent, she's only delayed
    - does he need a tardy slip
    - we've got a flat tyre, I'll have them there by break
    - she'll be coming in after lunch
    - what time counts as late
    - he got a late mark and he was there before the bell
    - do I have to walk her in if we miss registration
    - the train's delayed so he won't make the start of the day
    - can you excuse this morning's tardy
    - late arrival
    - we're just scraping the ice off the car, be with you shortly
    - she has physio every Tuesday so she'll get there at half nine
    - I've had a note about our punctuality
    - we'll be a little behind this morning
    - he's missed his bus and he's walking, so he won't be on time
    - tell her teacher she'll be there after assembly
    - I'll bring him in as soon as the eye test is done

leave_request:
  name: time off during term
  keywords: [leave of absence, term-time holiday, planned absence, leave request, vacation request, time off school]
  examples:
    - I want to request time off for my child
    - can I take my son on holiday
    - I need a leave of absence form
    - I'm calling about a term time holiday
    - we'd like to take the children out for a week in June
    - leave request
    - there's a family wedding abroad next month and she'd miss three days
    - will I be fined for a holiday in term time
    - hello, my father's very ill overseas and we want to take the boys to see him, it'd probably be a fortnight, who do I ask
    - where do I get the form for a planned absence
    - can he have the day off for Eid
    - our flights are two days before you break up
    - has the head approved the time off I asked for
    - she's been picked for a gymnastics competition on a school day in March
    - vacation during school
    - do college visits count as excused if we ask ahead
    - my request for leave was refused and I'd like it looked at again
    - how much notice do you need to take them away
    - he's got a part in a film and needs permission to miss lessons
    - we have a funeral the Friday after next, may she be away for it
    - my husband's home from deployment and we want a few days as a family
    - term time holiday
    - what counts as exceptional circumstances
    - we've had a penalty notice for our week in Spain
    - I want to prearrange some days out in the spring
    - could they come back a week after everyone else, the fares are half the price
    - permission for a religious festival next week
    - we're planning a month's travelling, would she keep her place
    - who signs off on days away for a family vacation

pickup:
  name: picking up your child
  keywords: [pickup, pick-up arrangements, early dismissal, collection, home time, authorized pickup]
  examples:
    - I need to pick my child up early
    - someone else is collecting my son today
    - I'll be late for pickup
    - I want to change today's pickup
    - her grandma's collecting her today
    - early dismissal
    - I'm going to be late getting him, I'm stuck on the motorway
    - I need to take my son out at two for the orthodontist
    - hi, change of plan this afternoon, she's going home with her friend's mum so don't be surprised when it isn't me at the gate
    - can I add our nanny to the pickup list
    - he's allowed to walk home by himself from now on
    - pickup change
    - she'll be a car rider today
    - please have him waiting at the office at half past one
    - her father isn't to collect her, there's a court order
    - can his big sister fetch him, she's fifteen
    - what's the process for signing a child out early
    - I won't make it by three, can you hold on to them for ten minutes
    - we need a new tag for the car line
    - home time arrangements
    - does my neighbour need a password to take him
    - which door do the little ones come out of
    - tell her to wait for me and not set off walking
    - it's dad's week so he'll be picking up
    - I'm coming to get her before last period
    - take my ex-partner off the people who can collect
    - has somebody already picked him up
    - an uncle you haven't met will be there at the end of the day
    - checking my daughter out at noon

admissions:
  name: admissions
  keywords: [admissions, enrollment, enrolment, school places, apply, open day, school tour]
  examples:
    - I want to enroll my child
    - I'd like to apply for a place
    - I'm calling about admissions
    - do you have any places available
    - we're moving to the area and need a place for a nine year old
    - admissions
    - how do I enroll my son
    - could we come and look round
    - hello, my little girl turns four in the spring and I've no idea when I'm meant to apply or how any of it works
    - are we in your catchment
    - where are we on the waiting list
    - kindergarten registration
    - we didn't get in and want to appeal
    - when's the open day for new families
    - do siblings get priority
    - have you any room in year eight
    - what documents do I bring to register her
    - is there an entrance test
    - he's unhappy where he is and we'd like to move him to you
    - I'd like to accept the offer
    - can you send me a prospectus
    - we live out of district, can she still attend
    - did you receive our application
    - what age does your nursery take them from
    - new student
    - he's summer born, can we defer his start
    - what grades do you ask for to join the sixth form
    - do you take students from overseas
    - when's the lottery drawn for next fall

leaving:
  name: leaving the school
  keywords: [withdrawal, leaving the school, transfer out, unenroll, deregister, home schooling]
  examples:
    - I want to withdraw my child
    - my son is leaving the school
    - I need to transfer my daughter out
    - we're moving to another school
    - we're moving away and Friday will be her last day
    - withdraw a student
    - I've decided to educate him at home
    - how much notice do we give if we're taking her out for good
    - hi, my wife's been posted up north, so the boys won't be coming back after Easter and I wanted to know what you need from us
    - he's been offered a place at another school and we're taking it
    - please take her off the roll
    - transferring out
    - is there a withdrawal form
    - we won't be returning next year
    - who do I send the deregistration letter to
    - do we hand everything back before he leaves for good
    - I want to unenroll my daughter
    - we're emigrating in the summer
    - my son's sixteen and wants to drop out
    - she's going to live with her dad and will go to school there
    - the new school can't start him until you release him
    - we're switching to homeschool
    - giving up our place
    - can I come in and sign the leaving papers
    - it isn't working out and we're pulling him out
    - do I tell the council we've left or do you
    - what's the procedure for changing to a different school
    - he left last month and you've still got him as a pupil
    - notice of leaving

fees:
  name: fees and financial help
  keywords: [fees, tuition, bursar, school payments, financial aid, bursaries, scholarships]
  examples:
    - I want to pay the school fees
    - I'm calling about my tuition bill
    - how much are the fees
    - I need help paying the fees
    - I'd like to pay this term's fees
    - bursar
    - how much is tuition for the year
    - can we pay monthly
    - hello, my husband's been made redundant and we're going to struggle with the next bill, is there any help available
    - the invoice doesn't show our sibling discount
    - financial aid
    - are there any scholarships
    - the direct debit went out twice
    - when's the deadline for the spring payment
    - I need a statement of what we paid for our taxes
    - what's this charge for extras
    - do we get the deposit back
    - finance office
    - we've had a reminder but I paid last week
    - her grandparents want to cover the fees, where do they send it
    - how do I apply for a bursary
    - are fees going up in September
    - can the technology fee be waived
    - what's outstanding on our account
    - could you bill me and his father half each
    - is the school fund contribution compulsory
    - I need your bank details for a transfer
    - there's a late charge I'd like to query
    - tuition payment

meals:
  name: school meals
  keywords: [school meals, school dinners, lunch, cafeteria, canteen, free school meals, lunch account]
  examples:
    - I want to pay for school dinners
    - I need to add lunch money
    - how do I apply for free school meals
    - I'm calling about school lunches
    - I need to top up his dinner money
    - school lunches
    - what's on the menu this week
    - do we qualify for free meals
    - hi, my daughter keeps coming home starving and says there's nothing left by the time her class gets to the hall
    - she wants to switch to packed lunch
    - is the meat halal
    - cafeteria
    - his lunch account's gone negative
    - can the kitchen do gluten free
    - I forgot to choose her dinners for next week
    - how much is a hot meal
    - can I see what he's been buying at the canteen
    - reduced price lunch application
    - we've gone vegetarian, can you tell the cook
    - are nuts allowed in lunchboxes
    - I've been charged for dinners on days she had sandwiches
    - can I put a daily limit on his snacks
    - his thumbprint doesn't work at the till
    - do the little ones get milk
    - catering manager
    - he's got no money on his card, will he still get fed
    - how do I book the Christmas dinner
    - the portions seem very small
    - can leftover lunch credit go to her brother

transport:
  name: the school bus
  keywords: [school bus, transport, transportation, bus pass, bus route, bus stop]
  examples:
    - the school bus is late
    - I'm calling about the school bus
    - my son's bus hasn't arrived
    - I want to apply for school transport
    - the bus hasn't come and the kids are still at the stop
    - transportation
    - how do I get a bus pass
    - which route goes past our village
    - hello, it's gone half past four and the bus normally drops him at ten past, do you know if it's been held up
    - can we change to a stop nearer the house
    - she's lost her bus card
    - do we live far enough away for free transport
    - the driver went straight past them this morning
    - school bus
    - what time does it get to our corner
    - is there a late bus after practice
    - can he ride a different bus on Wednesdays
    - the taxi the council sends didn't show
    - how much is a seat on the coach for the term
    - it's so crowded that children are standing
    - we don't need the bus any more
    - is there an adult on board besides the driver
    - bus routes
    - she was let off at the wrong stop
    - does the minibus have seat belts
    - the stop's on a really dangerous bend
    - can I track where the bus is
    - I'd like to sign my kindergartner up to ride
    - it keeps leaving five minutes before the timetable says

term_dates:
  name: term dates
  keywords: [term dates, school calendar, holidays, half term, inset days, semester dates, spring break]
  examples:
    - when does term start
    - what are the term dates
    - I want to check the school holiday dates
    - can you tell me when term ends
    - when do they go back after the summer
    - term dates
    - which week is half term
    - is Monday a training day
    - hi, I'm trying to book my leave at work for next year and I can't find when the Easter holidays fall
    - when's spring break
    - school calendar
    - what's the last day before Christmas
    - do they finish early on the final day of term
    - when does second semester begin
    - are next year's dates out yet
    - how many inset days are left
    - is there school on Presidents' Day
    - when do you break up
    - do all the year groups start back on the same day
    - how long is winter break
    - your website and the council's show different holidays
    - first day of school
    - are the kids off the Friday before the bank holiday
    - which days are teacher workdays
    - is the whole of Thanksgiving week off
    - could you email me the academic calendar
    - how many weeks is this term
    - when does school let out for summer
    - I've lost track, are they back this week or next

closures:
  name: snow days and closures
  keywords: [school closures, snow day, weather closure, delayed opening, strike day, unplanned closure]
  examples:
    - is the school closed today
    - is it a snow day
    - I'm calling to check if school is cancelled
    - are you closed because of the weather
    - is school on with all this snow
    - snow day
    - are you shut because of the strike
    - I heard the boiler's broken and everyone's being sent home
    - morning, the road's flooded at our end and someone on the parents' chat said you're not opening, is that true
    - is there a two hour delay
    - weather closure
    - when will you decide about tomorrow's storm
    - the power's out across town, are classes still going ahead
    - will you reopen tomorrow after the burst pipe
    - how will we be told if you close for ice
    - which classes are affected by the walkout
    - are you letting out early because of the heat
    - school closures
    - is it a remote day with the blizzard
    - the radio read out a list of closed schools and I missed it
    - there's a hurricane warning, what's the plan
    - has the building been evacuated, I heard about a gas leak
    - how long will you be closed after the fire
    - is the wildfire smoke cancelling school
    - they say there's no water on site, do we still bring them
    - delayed opening
    - are you staying open despite the red warning
    - is the roof safe now so they can come back
    - have lessons been called off today

teacher:
  name: speaking to a teacher
  keywords: [teacher, class teacher, parents' evening, parent teacher conference, progress, homework, form tutor]
  examples:
    - I want to speak to my child's teacher
    - can I leave a message for the teacher
    - I need a meeting with her teacher
    - I'm calling about my son's progress
    - I'd like a word with my son's teacher
    - parents' evening
    - she's falling behind in maths and I want to know how to help
    - we don't understand this week's homework
    - hello, his report came home on Friday and the English mark's dropped a long way, and I'd like to talk to whoever takes him for it
    - can I book a parent teacher conference
    - could her form tutor ring me
    - how's he getting on in class
    - she's finding the work too easy
    - homework question
    - I emailed the science teacher last week and I'd like to follow up
    - why did he get a D on his project
    - he's been on the same reading book for a month
    - can she have longer for her essay
    - could work be sent home so he can catch up
    - I can't make my slot on consultation evening
    - class teacher
    - is she missing any assignments
    - there's a note in his planner asking me to get in touch with his teacher
    - two hours of homework a night seems a lot for a seven year old
    - can she sit nearer the board
    - what are they covering in history this term
    - I'd like to go over the report card
    - is he on track for his age
    - what spellings should we be practising

behaviour:
  name: behaviour and discipline
  keywords: [behaviour, behavior, discipline, detention, suspension, exclusion, dean of students]
  examples:
    - I'm calling about my son's behaviour
    - my daughter has been given a detention
    - I want to talk about his suspension
    - why has my child been excluded
    - my son's been given a detention and I want to know why
    - discipline
    - she's been suspended for three days
    - you've confiscated his phone
    - hi, I've had a message that my boy was in a fight at lunchtime and that he started it and I'm to come in
    - can the detention be moved to another night
    - I want to challenge the exclusion
    - he keeps getting sent out of lessons
    - dean of students
    - what are all these behaviour points for
    - she spent the whole day in isolation
    - he was caught vaping apparently
    - when's the meeting for him to come back after his suspension
    - I don't think the punishment was fair
    - is she going to be expelled
    - he's been put on report
    - the whole class lost recess for something one kid did
    - behavior policy
    - I hear she was rude to a member of staff
    - will this write up stay on his file
    - he's been accused of damaging the toilets
    - Saturday detention
    - my daughter's in trouble for skipping class
    - what happens if he gets another warning
    - he's been biting other children and you wanted to discuss consequences

bullying:
  name: bullying
  keywords: [bullying, anti-bullying, cyberbullying, report bullying, harassment, picked on]
  examples:
    - my child is being bullied
    - I want to report bullying
    - I'm calling about a bullying incident
    - can I talk to someone about bullying
    - my daughter's being picked on
    - bullying
    - some older boys keep taking his money
    - there's a group chat where her classmates are saying horrible things about her
    - hello, I've been putting off ringing, but he's come home in tears again and it's the same two lads pushing him around every break
    - she's being called racist names
    - I want to report a bully
    - they've made a fake account to mock him
    - the other girls won't let her sit with them and it's deliberate
    - cyberbullying
    - a boy in his class has threatened to beat him up
    - I reported the name calling last month and it's still going on
    - what's your anti-bullying policy
    - he's scared to use the toilets because of who waits in there
    - someone keeps hiding her bag and tripping her up
    - can you keep that child away from mine
    - they tease him about his weight every day
    - a video of her being shoved is going round the school
    - my son says his friend is getting bullied and daren't tell
    - another student is harassing my daughter
    - his glasses were snapped on purpose by the same kid again
    - they're spreading rumours about her
    - a gang of them follow him home shouting things
    - I'm being bullied and I don't want them to know I told
    - he gets kicked in the playground by the same child

safeguarding:
  name: a concern about a child's safety
  keywords: [safeguarding, child protection, child welfare, safeguarding lead, abuse, neglect]
  examples:
    - I have a safeguarding concern
    - I need to report a child protection concern
    - can I speak to the safeguarding lead
    - I'm worried about a child's safety
    - I'm worried about a child who goes to your school
    - safeguarding
    - my daughter's friend told her she gets hit at home
    - I need the designated safeguarding lead
    - hello, I'd rather not give my name, but the little boy next door is one of yours and he's left on his own most nights
    - there's a man hanging round the gates photographing children
    - I'm a social worker ringing about a pupil on a protection plan
    - child protection
    - an adult has been messaging my thirteen year old and asking to meet
    - a member of staff touched my son in a way that worries me
    - one of the girls in her class is always dirty and begging for food
    - I saw a parent drive off drunk with the kids in the car
    - he comes back from his dad's with bruises
    - a stranger tried to get her into a van on the way home
    - I want to report suspected abuse
    - this is the police about a domestic incident where one of your pupils was present
    - I think a student's being used to carry drugs
    - child welfare concern
    - we've moved into a refuge and he mustn't find out where the children are
    - I'm afraid my niece is being taken abroad to be married
    - can I raise something about neglect anonymously
    - a teacher's been texting a pupil privately
    - my son says a boy's been bringing a knife in
    - a child told me something and I think she's in danger
    - he's being drawn into extremist stuff online

counselling:
  name: counselling and wellbeing
  keywords: [school counselor, counselling, wellbeing, pastoral care, mental health, emotional support]
  examples:
    - I want to speak to the school counselor
    - my child needs counselling
    - I'm worried about my daughter's mental health
    - can my son see the counsellor
    - my son's become really anxious and I'd like him to have someone to talk to
    - school counselor
    - we're separating and the children are taking it hard
    - she cries every morning and says she can't face it
    - hi, I just wanted someone to know his grandad died at the weekend, they were very close, and he might need a bit of looking after
    - pastoral care
    - is there a waiting list for counselling
    - he's lost all his confidence
    - she's been having panic attacks in lessons
    - he doesn't seem to have made any friends and he's lonely
    - wellbeing team
    - my daughter's so stressed she's stopped sleeping
    - do you have a quiet place he can go when he's overwhelmed
    - I think she might be depressed
    - is there a grief group for kids
    - his mum's been deployed and he's very withdrawn
    - could somebody check in with her, she's not herself
    - how are his sessions with the counsellor going
    - she's barely eating and hates how she looks
    - emotional support for my child
    - he helps care for me and it's weighing on him
    - do you offer play therapy
    - my child is questioning their identity and could use some support
    - he's so clingy at drop off since the baby came
    - can the mental health worker see my teenager

special_needs:
  name: special educational needs
  keywords: [special needs, SEN, SENCO, special education, IEP, EHCP, learning support]
  examples:
    - my child has special needs
    - I'm calling about my son's IEP
    - I want a special needs assessment
    - I need to talk to someone about learning support
    - I think my son might be dyslexic
    - special education
    - can I speak to the SENCO
    - when's her IEP meeting
    - hello, we've just had the autism diagnosis through after two years of waiting and I'd like to talk about what you can put in place
    - he isn't getting the one to one hours in his plan
    - how do we apply for an EHCP
    - learning support
    - I'd like her evaluated for a learning disability
    - the clinic needs you to fill in an ADHD questionnaire
    - does he still get speech therapy at school
    - we need to set up a five oh four plan
    - her accommodations aren't being followed
    - when is the educational psychologist coming in
    - his aide has left, who's supporting him now
    - annual review of her support plan
    - can he have ear defenders and movement breaks
    - she still writes her letters backwards at nine and I wonder if there's something behind it
    - do you have a unit for children with additional needs
    - the occupational therapist has sent recommendations for the classroom
    - my daughter's deaf and needs a radio aid in lessons
    - special needs
    - I disagree with the goals in his individual plan
    - what help is there for dyspraxia
    - who's his case manager in the resource room

nurse:
  name: the school nurse
  keywords: [school nurse, health office, medication, first aid, medical room, allergies, immunizations]
  examples:
    - can I speak to the school nurse
    - I'm calling about my son's medication
    - my child needs to take medicine at school
    - I need to tell you about an allergy
    - he needs antibiotics at lunchtime, can someone give them
    - school nurse
    - I'm dropping in a new inhaler
    - she came home with a bumped head note and I'd like to know what happened
    - hi, my son's just been diagnosed diabetic and we'll need to go through his insulin with whoever does the medical side
    - her adrenaline pen is about to expire
    - health office
    - which shots does he need for seventh grade
    - I've found nits and thought you should know
    - when are they doing the flu spray
    - yes you can give her some paracetamol
    - he's broken his arm and will be coming in with a cast
    - where's the form for giving medicine
    - is she still lying down in the medical room
    - we've found out he's allergic to bee stings
    - first aid
    - I don't consent to the vaccination next week
    - she failed the hearing check you did
    - can he carry his own migraine tablets
    - who's trained to deal with a seizure
    - I need to send in her immunization card
    - is there something going round, I heard scarlet fever
    - he hurt his ankle in the yard, did anyone look at it
    - her dose has changed so the one you keep needs updating
    - medication at school

childcare:
  name: before and after school care
  keywords: [after school care, breakfast club, wraparound care, aftercare, extended day, holiday club, childcare]
  examples:
    - I want to book after school care
    - I need a place at breakfast club
    - do you have after school care
    - I'm calling about wraparound care
    - is there a space in breakfast club
    - aftercare
    - I work till half five and need somewhere for them to be
    - how early can I drop him off if I pay for it
    - hello, my shifts are changing next month and I'm going to need cover on Tuesdays and Thursdays until about six
    - can she go to after school care tonight as a one off
    - wraparound care
    - do you run anything in the holidays for working parents
    - what's the hourly rate for extended day
    - cancel his breakfast club for Friday
    - do you take childcare vouchers
    - do they get tea at the late session
    - our childminder's quit and I'm stuck for the afternoons
    - how do I reach the after school care staff once the office shuts
    - holiday club
    - is the before school program open to four year olds
    - I've been billed for a care session we didn't use
    - where are we on the list for aftercare
    - we'd like to go from three evenings to five
    - is there all day camp over the break
    - what time does the after care finish
    - morning care
    - can both children be looked after until I get off work
    - do I have to book wraparound for the whole term
    - is there childcare on staff training days

activities:
  name: sports and clubs
  keywords: [sports, athletics, clubs, extracurricular, fixtures, music lessons, tryouts]
  examples:
    - my son wants to join a club
    - I'm calling about football practice
    - what sports do you offer
    - I want to sign up for music lessons
    - is football practice on tonight
    - athletics
    - when are basketball tryouts
    - my daughter would love to learn the violin
    - hi, he says he's been picked for a match on Saturday but he can't tell me where it is or who they're playing
    - how does she join the chess club
    - what clubs are there this term
    - can I talk to the swim coach
    - what time will the team be back from the away game
    - music lessons
    - he wants to give up choir
    - does she need a physical before she can play volleyball
    - has cross country been rained off
    - are there auditions for drama club
    - extracurriculars
    - can we hire a trumpet through school
    - he didn't make the squad and would like to know what to work on
    - is robotics full
    - where can I find the fixture list
    - which night is band rehearsal
    - is there a girls' rugby team
    - his piano teacher didn't turn up this week
    - how much is it to do cheerleading
    - is he still eligible to play this season
    - she's interested in debating

trips:
  name: school trips
  keywords: [school trips, field trips, excursions, residential, permission slip, educational visits]
  examples:
    - I'm calling about the school trip
    - I want to pay for the trip
    - when is the field trip
    - I need a permission slip for the trip
    - what time does the coach get back from the zoo
    - field trip
    - I've lost the permission slip
    - what does she need to pack for the residential
    - hello, I know the deadline was yesterday but is there any way he can still go on the ski trip, he only just gave me the letter
    - how do I pay for the museum visit
    - have they arrived safely in France
    - does he need a packed lunch for the outing
    - she can't go to camp now, do we get the trip deposit back
    - school trips
    - how much spending money should they take
    - does she need her own passport for the exchange
    - he gets travel sick, can he sit at the front on the way to the farm
    - is the beach day still going ahead
    - I don't want her going on the visit
    - who will he be sharing a room with
    - what time do they have to be there to leave for the airport
    - is there help with the cost of the trip
    - consent for the excursion
    - are phones allowed on the overnight
    - how many adults are going with them to the aquarium
    - can I get hold of the group while they're away
    - are there places left for Washington
    - where exactly is the class going on Thursday
    - is the geography fieldwork weekend insured

uniform:
  name: uniform
  keywords: [uniform, dress code, PE kit, school wear, blazer, second-hand uniform]
  examples:
    - I need to buy school uniform
    - where can I get the uniform
    - I'm calling about the uniform
    - what's the dress code
    - where do I buy the blazer
    - uniform
    - are black trainers allowed
    - does the jumper have to have the logo
    - hi, he's shot up over the summer and nothing fits and I can't afford all new, do you have any second hand
    - what do they need for PE
    - dress code
    - can she wear trousers instead of a skirt
    - when can they switch to summer dresses
    - his shoes have split so he'll be in sneakers till the weekend
    - do you sell ties at the office
    - is tomorrow a non uniform day
    - what's the rule on earrings
    - the cardigan I ordered through you hasn't come
    - can she wear a headscarf and does it have to be a certain colour
    - gym clothes
    - are shorts okay in this heat
    - I've a bag of outgrown polo shirts to pass on
    - is dyed hair against the rules
    - what sizes do the sweatshirts come in
    - is there a grant towards school clothes
    - how long do skirts have to be
    - does his coat need to be navy
    - which colour house T-shirt does she need
    - can they wear hoodies

exams:
  name: exams
  keywords: [exams, exams office, exam results, testing, resits, exam timetable, standardized tests]
  examples:
    - I'm calling about exam results
    - when are the exams
    - I need my son's exam timetable
    - I want to resit an exam
    - when's results day
    - exams office
    - he's got two papers at the same time
    - we'd like her English paper remarked
    - hello, my son missed the grade he needed in maths by two marks and we want to know about taking it again in November
    - what time does the chemistry exam start
    - state testing
    - can I sit an exam with you as a private candidate
    - what calculator is allowed in the hall
    - she's lost her candidate number
    - which exam board do you use for history
    - when are the mocks
    - how do we sign up for the PSAT
    - can someone else collect my results
    - she was ill during the paper, can she get special consideration
    - resits
    - is he entered for higher or foundation
    - can we opt out of the standardized tests
    - when do AP scores come out
    - we haven't had the exam timetable
    - how much is the entry fee for a retake
    - I'd like to see my marked script
    - what's the finals schedule
    - his name's spelt wrong on the statement of entry
    - is there a makeup date for the test

records:
  name: transcripts and student records
  keywords: [transcripts, student records, registrar, certificates, proof of enrollment, diploma copy]
  examples:
    - I want to request a transcript
    - I need my child's school records
    - can I get proof of enrollment
    - I'm calling about my school records
    - I need a copy of my transcript
    - registrar
    - I left ten years ago and never picked up my certificates
    - can I have a letter confirming my son's a pupil there
    - hi, I graduated a long while back and a new employer wants proof, and my diploma's disappeared in some move or other
    - we're his new school and we need his file sent over
    - transcript request
    - can you send my grades directly to the university
    - the passport office wants something showing she attends
    - I'm verifying a job candidate's education
    - how long do you keep old pupil records
    - is there a fee for an official sealed copy
    - proof of enrollment
    - there's a course missing from my transcript
    - I need my dates of attendance for a visa
    - could I get last year's report cards reprinted
    - replacement diploma
    - the benefits office needs a form stamped to say he's in full time education
    - have her records come across from the previous school
    - what was my final GPA
    - the licence office needs an enrollment form for his learner's permit
    - student records
    - the college says my transcript never arrived
    - can a former student get an academic reference
    - I need evidence of the qualifications I took with you

devices:
  name: school laptops and tablets
  keywords: [school laptop, student devices, IT help, tablets, tech support, learning platform]
  examples:
    - my child's school laptop isn't working
    - I need to report a broken school tablet
    - I'm calling about a school laptop
    - can we borrow a laptop
    - my son's school laptop won't turn on
    - IT help desk
    - she's cracked the screen on the tablet you issued
    - we've lost the charger
    - hello, we don't have a computer at home and all the work seems to be online now, is there one we could borrow
    - the homework site's blocked on his device
    - he can't upload his assignment, it just spins
    - student laptop
    - it won't connect to our home wifi
    - do you lend out hotspots
    - juice got spilled on the keyboard
    - when do devices get handed out
    - is there insurance for the laptops
    - can she bring her own computer instead
    - the camera doesn't work for online lessons
    - how do I put parental controls on the school tablet
    - device repair
    - his is in for repair, can he have a loaner
    - do they keep them over the summer
    - the maths app crashes every time she opens it
    - what software does he need installing
    - the battery dies by second period
    - her classes aren't showing on the learning platform
    - he's getting strange pop-ups on the school computer
    - broken tablet

events:
  name: school events
  keywords: [school events, concerts, school play, tickets, graduation, sports day, prom]
  examples:
    - I want tickets for the school play
    - when is the school concert
    - I'm calling about graduation
    - what time is sports day
    - what time does the nativity start
    - concert tickets
    - how many guests can we bring to graduation
    - can parents come and watch sports day
    - hi, her grandparents are coming down specially for the play and I wondered if there are any seats left for the Thursday
    - when's picture day
    - is the summer fair still on if it rains
    - prom
    - are we allowed to film the show
    - can I bring a toddler to the class assembly
    - what time does the disco finish
    - where do we order the cap and gown
    - how long does the awards evening go on
    - is the carol service at the church or in the hall
    - school play
    - will the ceremony be streamed
    - how do I order the class photos
    - are families invited to the harvest festival
    - can she bring a date from another school to homecoming
    - I've got two spare tickets for the musical
    - when's the book fair
    - do we pay on the door for the talent show
    - what's happening for the leavers' celebration
    - is there a reunion this year
    - what time do doors open tonight for the performance

volunteering:
  name: volunteering and the parents' association
  keywords: [volunteering, PTA, PTO, parent helpers, fundraising, donations, parents' association]
  examples:
    - I'd like to volunteer at the school
    - how do I join the PTA
    - I'm calling about volunteering
    - I want to make a donation
    - I'd like to help out in class
    - PTA
    - do you need anyone to listen to children read
    - what checks do I need before I can volunteer
    - hello, I've just retired and I live round the corner and I've a couple of mornings free if you could use a pair of hands
    - when does the parents' association meet
    - I can run a stall
    - our business would like to give a raffle prize
    - how do I make a donation to the school
    - parent helpers
    - put me down as a chaperone
    - where do I hand in the sponsor money
    - I've boxes of children's books if you'd like them
    - how do you become a parent governor
    - do you want cakes for the bake sale
    - fundraising
    - my employer will match whatever we raise
    - I'd be happy to come and talk to the kids about my job
    - has my volunteer background check cleared
    - I can't do my library shift this week
    - who chairs the PTO
    - I'd like to be room parent
    - could you use some help with the garden
    - how can I contribute to the playground appeal
    - I want to get more involved as a parent

lettings:
  name: hiring the school's facilities
  keywords: [lettings, hall hire, facility rental, room hire, pitch hire, community use]
  examples:
    - I want to hire the school hall
    - can I rent the gym
    - I'm calling about hiring a room
    - how much is it to hire the hall
    - can I hire your hall for a party
    - lettings
    - do you rent out the gym in the evenings
    - our five a side team is looking for a pitch
    - hi, I teach a yoga class and we've outgrown the church hall, and someone said you let rooms to outside groups
    - what's the hourly charge for the auditorium
    - facility rental
    - we need a few classrooms on Saturdays for a language school
    - does the hire include the kitchen
    - do we need our own liability insurance to use the building
    - our group has the hall booked and it's locked
    - is the pool available to outside clubs
    - could we use your car park for an event
    - how many people does the theatre seat, we're after a venue
    - I need to cancel our Tuesday badminton court
    - hall hire
    - our congregation needs somewhere to meet on Sundays
    - we'd like to run our own camp on your field in August
    - are tables and chairs provided for hirers
    - we're a film crew looking for a school location
    - can we renew our block booking
    - is there a charity rate for renting a room
    - who unlocks for weekend hires
    - can the public book the tennis courts
    - we'd like to use the building as a polling place
