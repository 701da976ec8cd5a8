# Model-written tasks: a text, and the facts that a right answer has. `scoring.py` says how they are compared.
# The halves share no contract. Tune on `tune`, and run `report` only to publish its figures.
# A contract with `shipped` comes from the repository's own registry, and has its instruction here.
tune:
  contact:
    tasks:
      - ["Maria Lopez, 34, can be reached at maria@lopez.example.", {name: Maria Lopez, age: 34, email: maria@lopez.example}]
      - ["Our new gardener is Tom Becker. He just turned 61.", {name: Tom Becker, age: 61, email: null}]
      - ["Write to yuki@mail.example to reach Yuki Sato, who is 27.", {name: Yuki Sato, age: 27, email: yuki@mail.example}]
      - ["At nineteen, Omar Haddad is the youngest in the club.", {name: Omar Haddad, age: 19, email: null}]
      - ["Name: Ida Berg / mail: ida.berg@post.example / 45 years old", {name: Ida Berg, age: 45, email: ida.berg@post.example}]
      - ["Paul O'Neill has lived here for 12 years. He is 70.", {name: Paul O'Neill, age: 70, email: null}]
  meeting:
    tasks:
      - ["Budget review on 4 March 2031 with Ann and Raj in room Oslo.", {topic: budget, day: "2031-03-04", guests: [Ann, Raj], room: Oslo}]
      - ["Let's talk about hiring on 2030-11-20. Invite Lena.", {topic: hiring, day: "2030-11-20", guests: [Lena], room: null}]
      - ["Kim, Joe and Eva meet in B12 on July 9, 2032 to plan the launch.", {topic: launch, day: "2032-07-09", guests: [Kim, Joe, Eva], room: B12}]
      - ["Security training with Marc and Zoe, 15 January 2030.", {topic: security, day: "2030-01-15", guests: [Marc, Zoe], room: null}]
      - ["The Atrium is booked on 2031-05-02 for a design critique with Nora.", {topic: design, day: "2031-05-02", guests: [Nora], room: Atrium}]
      - ["On December 1, 2030, Sam and Li will discuss pricing.", {topic: pricing, day: "2030-12-01", guests: [Sam, Li], room: null}]
  ticket:
    tasks:
      - ["The whole site is down and none of us can work!", {priority: urgent, order_id: null}]
      - ["It would be nice to have a dark theme some day.", {title: dark, priority: low, order_id: null}]
      - ["The invoice for ORD-5512 has a wrong address. We can carry on meanwhile.", {priority: normal, order_id: ORD-5512}]
      - ["The licence from ORD-88 expired, so we are locked out and cannot work.", {priority: urgent, order_id: ORD-88}]
      - ["Just a question: which colours does the chair in ORD-301 come in?", {priority: low, order_id: ORD-301}]
      - ["Exports are slow since Monday, though they do finish.", {title: export, priority: normal, order_id: null}]
  order:
    tasks:
      - ["Nina wants 3 lamps and 2 chairs.", {customer: Nina, lines: [{item: lamp, quantity: 3}, {item: chair, quantity: 2}]}]
      - ["Please send twelve notebooks to Carlos.", {customer: Carlos, lines: [{item: notebook, quantity: 12}]}]
      - ["Order for Priya: 5 mugs, 1 kettle.", {customer: Priya, lines: [{item: mug, quantity: 5}, {item: kettle, quantity: 1}]}]
      - ["Hi, this is Ben. I need 40 screws.", {customer: Ben, lines: [{item: screw, quantity: 40}]}]
      - ["Two tents and four ropes, for Hana.", {customer: Hana, lines: [{item: tent, quantity: 2}, {item: rope, quantity: 4}]}]
      - ["Olga ordered 7 candles yesterday.", {customer: Olga, lines: [{item: candle, quantity: 7}]}]
  command:
    tasks:
      - ["Set a timer for 15 minutes.", {action: timer, minutes: 15, person: null}]
      - ["Call Grandma.", {action: call, person: Grandma, minutes: null}]
      - ["Ring the bell in 40 minutes, please.", {action: timer, minutes: 40, person: null}]
      - ["Get Doctor Weiss on the phone.", {action: call, person: Weiss, minutes: null}]
      - ["I need a three minute timer for the eggs.", {action: timer, minutes: 3, person: null}]
      - ["Could you call Felix for me?", {action: call, person: Felix, minutes: null}]
  stock:
    tasks:
      - ["We have 4 apples and 9 pears.", {counts: {apple: 4, pear: 9}}]
      - ["Only 2 hammers are left.", {counts: {hammer: 2}}]
      - ["Shelf count: pens 30, rulers 12, erasers 5.", {counts: {pen: 30, ruler: 12, eraser: 5}}]
      - ["There are six helmets and ten pumps in the shop.", {counts: {helmet: 6, pump: 10}}]
      - ["The cellar holds 120 bottles and 3 barrels.", {counts: {bottle: 120, barrel: 3}}]
  book:
    tasks:
      - ["The Salt Road, by Mira Kell, came out in 1998.", {title: Salt Road, author: Mira Kell, year: 1998}]
      - ["I am reading Glass Harbour by Jon Reeve.", {title: Glass Harbour, author: Jon Reeve, year: null}]
      - ["In 2011 Ada Finch published Winter Maps.", {title: Winter Maps, author: Ada Finch, year: 2011}]
      - ["Have you tried Leo Marsh's novel Paper Tides?", {title: Paper Tides, author: Leo Marsh, year: null}]
      - ["Tess Young, Nine Bridges (2004), 310 pages.", {title: Nine Bridges, author: Tess Young, year: 2004}]
  team:
    tasks:
      - ["Rosa manages Ian and Mei.", {name: Rosa, reports: [{name: Ian}, {name: Mei}]}]
      - ["Karl has one report, Uma.", {name: Karl, reports: [{name: Uma}]}]
      - ["Dev manages Ola, and Ola manages Pia.", {name: Dev, reports: [{name: Ola, reports: [{name: Pia}]}]}]
      - ["Abe, Bea and Cy all report to Wanda.", {name: Wanda, reports: [{name: Abe}, {name: Bea}, {name: Cy}]}]
  cities:
    tasks:
      - ["We drove from Lyon to Turin.", [Lyon, Turin]]
      - ["Anna has never left Nairobi.", [Nairobi]]
      - ["The tour stops in Lima, Quito and Santiago.", [Lima, Quito, Santiago]]
      - ["Osaka was rainy, but Peter loved Kyoto.", [Osaka, Kyoto]]
      - ["Our offices are in Dublin and Warsaw.", [Dublin, Warsaw]]
  test-analyzer:
    shipped: Report the gap in the tests that the note describes.
    max_tokens: 240
    tasks:
      - ["src/tax.py line 12: no test covers a rate of zero, so removing the guard would crash checkout unseen.", {findings: [{file: src/tax.py, line_start: 12}]}]
      - ["Nothing tests the retry limit at line 77 of lib/net.py. An endless loop would pass.", {findings: [{file: lib/net.py, line_start: 77}]}]
  developer:
    shipped: Report on the work that the note describes.
    max_tokens: 300
    tasks:
      - ["Task: add a health route. I modified src/app.py to add it, and all 12 tests pass. All done.", {status: COMPLETE, files_changed: [{file: src/app.py}]}]
      - ["Task: drop the old parser. I deleted lib/old.py, 80 lines. Nothing remains to do.", {status: COMPLETE, files_changed: [{file: lib/old.py}]}]

report:
  product:
    tasks:
      - ["The red Comet kettle costs 24.50 and is in stock.", {name: Comet, price: 24.5, in_stock: true, color: red}]
      - ["Sorry, the Atlas backpack (89 euros) is sold out.", {name: Atlas, price: 89, in_stock: false, color: null}]
      - ["Available now: Nimbus pillow, white, $19.99.", {name: Nimbus, price: 19.99, in_stock: true, color: white}]
      - ["We have plenty of the Orbit mouse at 35 dollars.", {name: Orbit, price: 35, in_stock: true, color: null}]
      - ["The green Fern rug, priced at 140, is out of stock.", {name: Fern, price: 140, in_stock: false, color: green}]
      - ["Vega desk lamp. Price: 42. In stock: yes.", {name: Vega, price: 42, in_stock: true, color: null}]
      - ["No Drift sandals are left. They were black and cost 28.", {name: Drift, price: 28, in_stock: false, color: black}]
  flight:
    tasks:
      - ["Book 2 seats from LHR to JFK on 3 May 2031.", {origin: LHR, destination: JFK, date: "2031-05-03", seats: 2}]
      - ["One seat, CDG to NRT, 2030-10-12.", {origin: CDG, destination: NRT, date: "2030-10-12", seats: 1}]
      - ["Four of us fly to MAD from OSL on June 21, 2032.", {origin: OSL, destination: MAD, date: "2032-06-21", seats: 4}]
      - ["Berlin (BER) to Rome (FCO), 3 seats, 8 February 2030.", {origin: BER, destination: FCO, date: "2030-02-08", seats: 3}]
      - ["On 2031-12-24 I need 5 seats from SYD to AKL.", {origin: SYD, destination: AKL, date: "2031-12-24", seats: 5}]
      - ["SFO-SEA, August 30, 2030, two passengers.", {origin: SFO, destination: SEA, date: "2030-08-30", seats: 2}]
      - ["Reserve six seats leaving DEL for DXB on 17 April 2033.", {origin: DEL, destination: DXB, date: "2033-04-17", seats: 6}]
  moderation:
    tasks:
      - ["Thanks, this article helped me a lot.", {decision: allow}]
      - ["You are an idiot and your writing is garbage.", {decision: remove}]
      - ["BUY CHEAP WATCHES NOW, 90% off at my shop!", {decision: remove}]
      - ["I see it differently, but you make a fair point.", {decision: allow}]
      - ["Shut up, you stupid clown.", {decision: remove}]
      - ["Lovely photos. Where were they taken?", {decision: allow}]
  shipment:
    tasks:
      - ["A 3 kg parcel goes from Porto, Portugal to Ghent, Belgium.", {sender: {city: Porto, country: Portugal}, receiver: {city: Ghent, country: Belgium}, weight_kg: 3}]
      - ["Ship 12.5 kg to Cork, Ireland from Graz, Austria.", {sender: {city: Graz, country: Austria}, receiver: {city: Cork, country: Ireland}, weight_kg: 12.5}]
      - ["From: Pune, India. To: Perth, Australia. Weight: 0.8 kg.", {sender: {city: Pune, country: India}, receiver: {city: Perth, country: Australia}, weight_kg: 0.8}]
      - ["A crate of 40 kg left Bergen in Norway for Split in Croatia.", {sender: {city: Bergen, country: Norway}, receiver: {city: Split, country: Croatia}, weight_kg: 40}]
      - ["Our shop in Kobe, Japan is sending two kilos of tea to Cusco, Peru.", {sender: {city: Kobe, country: Japan}, receiver: {city: Cusco, country: Peru}, weight_kg: 2}]
      - ["Accra (Ghana) to Malmo (Sweden), 7 kg.", {sender: {city: Accra, country: Ghana}, receiver: {city: Malmo, country: Sweden}, weight_kg: 7}]
  receipt:
    tasks:
      - ["Paid 45.20 with the card ending in 7731.", {payment: {amount: 45.2, last_digits: "7731"}}]
      - ["We received a transfer of 900 from Harbor Bank.", {payment: {amount: 900, bank: Harbor}}]
      - ["Your card **** 2048 was charged 12 dollars.", {payment: {amount: 12, last_digits: "2048"}}]
      - ["Summit Bank wired us 1500 this morning.", {payment: {amount: 1500, bank: Summit}}]
      - ["Card payment, last digits 9165, total 310.", {payment: {amount: 310, last_digits: "9165"}}]
      - ["Rent of 640 was paid by transfer through Maple Bank.", {payment: {amount: 640, bank: Maple}}]
  chores:
    tasks:
      - ["Ella will wash the dishes and Max will walk the dog.", [{owner: Ella, task: dishes}, {owner: Max, task: dog}]]
      - ["Ravi, please water the plants.", [{owner: Ravi, task: plants}]]
      - ["Laundry: Sue. Shopping: Ted.", [{owner: Sue, task: laundry}, {owner: Ted, task: shopping}]]
      - ["It is Noah's turn to clean the windows.", [{owner: Noah, task: windows}]]
      - ["Gus mows the lawn while Ivy paints the fence.", [{owner: Gus, task: lawn}, {owner: Ivy, task: fence}]]
      - ["The bins must be taken out by Lola.", [{owner: Lola, task: bins}]]
  event:
    tasks:
      - ["ERROR billing: upstream answered 503", {level: error, service: billing, status: 503}]
      - ["INFO search: index rebuilt", {level: info, service: search, status: null}]
      - ["[warning] service=auth status=429 too many requests", {level: warning, service: auth, status: 429}]
      - ["mailer WARNING queue is nearly full", {level: warning, service: mailer, status: null}]
      - ["info gateway GET /home 200", {level: info, service: gateway, status: 200}]
      - ["An error in the storage service: the disk is gone.", {level: error, service: storage, status: null}]
  challenger:
    shipped: Judge the claim by the code that comes with it.
    max_tokens: 140
    tasks:
      - ["Claim: f(0) divides by zero. Code: def f(n): return 1 / n", {confidence_claim_is_correct: {between: [51, 100]}}]
      - ["Claim: add subtracts its arguments. Code: def add(a, b): return a + b", {confidence_claim_is_correct: {between: [0, 49]}}]
      - ["Claim: one() returns 1. Code: def one(): return 1", {confidence_claim_is_correct: {between: [51, 100]}}]
      - ["Claim: hi() prints nothing. Code: def hi(): print('hi')", {confidence_claim_is_correct: {between: [0, 49]}}]
  bug-detector:
    shipped: Report the bug that the note describes.
    max_tokens: 240
    tasks:
      - ["app/stats.py line 9: average() divides by zero on an empty list.", {findings: [{file: app/stats.py, line_start: 9}]}]
      - ["At line 130 of db/pool.py the connection is never closed after an error.", {findings: [{file: db/pool.py, line_start: 130}]}]
      - ["The loop in ui/pages.js, line 22, skips the last page.", {findings: [{file: ui/pages.js, line_start: 22}]}]
  reviewer:
    shipped: Give the verdict that the review notes describe.
    max_tokens: 240
    tasks:
      - ["I read src/login.py. It is correct, and nothing has to change.", {status: APPROVED, files_reviewed: [{file: src/login.py}]}]
      - ["src/pay.py line 40 charges twice. It must be fixed first, by checking the key.", {status: CHANGES REQUIRED, files_reviewed: [{file: src/pay.py}]}]
