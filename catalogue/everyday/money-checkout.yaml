# Carts, discounts, prices and tax.
coupon.stacking:
  when: coupons?|vouchers?|promo*|discounts? + (several|multiple|two|second|another|more than one|other) (\w+ )?(codes?|coupons?|vouchers?|promo*|discounts?|offers?)|(already|also) (have|has|get|gets|run|running|offer) .. (discounts?|coupons?|promo*|percent off)|$build .. (coupons?|vouchers?|(promo|discount) codes?) .. (checkout|cart|basket)
  speaks: stack*|combin*|on top|(only|just) (one|the (best|bigg*|larg*|high*))|one (\w+ )?(per|at a time)|best|bigg(er|est)|larg(er|est)|whichever|replac*|exclusive|both appl*|add (up|together)|instead of
  type: collection_semantics
  wrong: 0.45
  cost: high
  ask: When an order qualifies for more than one {discount|coupon|promotion|voucher|code}, do they stack or does only one apply?
  readings:
    Only the best one: Only the discount that saves the most applies to an order.
    They stack: Every discount that an order qualifies for applies.
    The last one entered: A newly entered discount replaces the one before it.
  pairs:
    - [
        "add promo codes to the checkout page, marketing has a few campaigns lined up for the spring",
        "add promo codes to the checkout page, one per order and a new one replaces the old",
      ]
    - [
        "Give students a 15% discount. Members already get a 10% discount through the pricing service.",
        "Give students a 15% discount. Members already get a 10% discount, and the two should stack.",
      ]
    - [
        "an order can match several promotions now, update the totals code in the rails shop for that",
        "an order can match several promotions now, apply whichever saves the shopper the most money",
      ]
  unrelated: ["fix the typo in the coupon field placeholder, it says copuon"]
discount.sale_items:
  when: (site ?wide|store ?wide|shop ?wide|staff|employee|member|student|loyalty|newsletter|birthday) (\w+ ){0,2}(discounts?|codes?|coupons?|promo*)|percent off (everything|all|the whole|site ?wide|store ?wide)|(coupons?|codes?|discounts?) .. (clearance|on sale|marked down)
  speaks: full price*|(regular|original|list) price*|exclud*|except|includ*|on top|stack*|even (on|if|the)|(not|never|dont|doesnt) (on|for|apply)|skip*|(sale|clearance|reduced) (\w+ )?too
  type: scope
  wrong: 0.5
  cost: medium
  ask: Does the {discount|coupon|code|promotion} also apply to items that are already on sale?
  readings:
    Yes, on top: The discount also comes off items that are already reduced.
    No, full price only: The discount applies only to items sold at full price.
  pairs:
    - [
        "set up a sitewide coupon for the anniversary weekend, 20% off, the shop runs on medusa",
        "set up a sitewide coupon for the anniversary weekend, 20% off full price items only",
      ]
    - [
        "Employees should get a staff discount of 30% when they are signed in with a work address.",
        "Employees should get a staff discount of 30%, taken on top of any markdown already there.",
      ]
    - [
        "black friday is 25% off everything, put the rule in the cart service. we have a big outlet section",
        "black friday is 25% off everything except products that are already reduced, rule goes in the cart service",
      ]
  unrelated: ["make the student discount banner a bit less tall on mobile"]
discount.application_order:
  when: percent* + (flat|fixed|dollar|euro) (\w+ ){0,2}(discounts?|coupons?|vouchers?|off|credit)|store credit|vouchers?|\d+ off + both|and|plus|together|as well|also|with + discounts?|coupons?|promo*|off
  speaks: first|then|before|after*|last|in (that|this) order|original|remain*|whats left|only one|whichever
  type: ordering_atomicity
  wrong: 0.4
  cost: medium
  ask: Which comes off first, the percentage or the fixed {amount|voucher|coupon|credit}?
  readings:
    The percentage first: The percentage comes off the full price, and then the fixed amount is subtracted.
    The fixed amount first: The fixed amount is subtracted, and the percentage comes off what is left.
  pairs:
    - [
        "customers can use a 10% code and a $5 voucher together now, update the discount calculation in the basket",
        "customers can use a 10% code and a $5 voucher together, take the voucher off first in the basket",
      ]
    - [
        "Quotes need to support both a percentage discount and a flat discount on the same line. It is the Laravel CRM.",
        "Quotes need both a percentage discount and a flat discount on a line. Percentage first, then the flat one.",
      ]
    - [
        "members get 15% off plus their birthday $10 off, work that into the till total pls",
        "members get 15% off plus their birthday $10 off, the 15% is always on the original price",
      ]
  unrelated: ["show a percent icon next to the voucher field and grey it out when it is off"]
discount.tax_order:
  when: discounts?|coupons?|vouchers?|promo*|rebates?|store credit + tax|taxes|vat|gst|hst + appl*|add*|calculat*|comput*|totals?|work* out|subtract*|takes?
  speaks: (before|after|pre|post) (\w+ ){0,2}(tax*|vat|gst|hst|discount*|coupons?|vouchers?)|then|first|last|(discounted|reduced|full|original|undiscounted) (price|amount|subtotal|total)|taxable|net of
  type: ordering_atomicity
  wrong: 0.35
  cost: high
  ask: Does the {discount|coupon|voucher|credit|rebate} come off before or after {tax|VAT|GST} is worked out?
  readings:
    Before tax: The discount comes off first, and tax is charged on the reduced amount.
    After tax: Tax is charged on the full amount, and the discount comes off the total.
  pairs:
    - [
        "the order total needs to handle the coupon and sales tax, right now it just sums the lines",
        "the order total needs to subtract the coupon and charge sales tax on the discounted amount",
      ]
    - [
        "Add a voucher line to our invoices. They already show VAT at 21% and go out as PDFs.",
        "Add a voucher line to our invoices. It comes off after VAT, like a payment would.",
      ]
    - [
        "calculate the bill in the cafe pos with gst and the loyalty discount, kotlin, see BillBuilder",
        "calculate the bill in the cafe pos, loyalty discount first and then gst on the rest",
      ]
  unrelated: ["add a french label for the tax and discount rows on the receipt"]
discount.covers_shipping:
  when: percent (off|discount|coupon|code)|percentage (discount|coupon)s? + orders?|totals?|carts?|baskets?|bills? + shipping|delivery|postage|fees?|(whole|entire|total) (order|cart|basket|bill)|(order|cart|basket) total
  speaks: subtotal|(items?|goods|products?|merchandise|food) only|only (\w+ ){0,2}(items|goods|products|merchandise|food)|(includ*|exclud*|not|before|after|except|without) (\w+ ){0,2}(shipping|delivery|postage|fees?)|(shipping|delivery|postage|fees?) (\w+ )?(too|included|excluded|stays?|as well|untouched)|grand total
  type: scope
  wrong: 0.35
  cost: medium
  ask: Does the {discount|coupon|code} also reduce {shipping|delivery|postage} and other fees, or only the items?
  readings:
    Only the items: The discount applies to the items, and fees are charged in full.
    Fees as well: The discount applies to the items and to shipping and other fees.
  pairs:
    - [
        "WELCOME10 should take 10% off the whole order, add it to the codes table and the checkout logic",
        "WELCOME10 should take 10% off the whole order, shipping included, add it to the checkout logic",
      ]
    - [
        "Give returning diners 20% off the bill. Bills have food, a delivery fee and a service fee.",
        "Give returning diners 20% off the bill, food only. The delivery fee is charged in full.",
      ]
    - [
        "trade accounts get 5% off their order total in the portal, postage is by pallet so it's steep",
        "trade accounts get 5% off their order subtotal in the portal, postage is by pallet as usual",
      ]
  unrelated: ["reword the banner that says 10% off your order and fast delivery"]
credit.exceeds_total:
  when: gift (cards?|certificates?)|vouchers?|store credit|credit notes?|(fixed|flat) (amount )?(coupon|discount)s?|\d+ off + redeem*|appl*|pay* with|spend|use|accept*|towards?
  unless: percent
  speaks: remain*|left ?over|balance|rest|forfeit*|lost|lose*|zero|negative|cap*|clamp*|minimum|min|single use|carr* over|exceed*|unused|difference
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: When the {voucher|gift card|credit|coupon} is worth more than the order, what happens to the rest?
  readings:
    Kept for later: The unused value stays available for a later order.
    It is lost: The total stops at zero, and the unused value is lost.
    It cannot be used: It is refused on an order worth less than its value.
  pairs:
    - [
        "let people redeem the $25 apology vouchers at checkout, support has been handing them out all week",
        "let people redeem the $25 apology vouchers at checkout, any unused value stays on the voucher",
      ]
    - [
        "Accept gift certificates in the spa booking flow. They are sold in amounts of 50 and 100.",
        "Accept gift certificates in the spa booking flow. They are single use, so any excess is forfeited.",
      ]
    - [
        "apply a 20 off coupon to the basket when the link has ref=podcast, it's a nuxt storefront",
        "apply a 20 off coupon when the link has ref=podcast, only on baskets with a minimum of 20",
      ]
  unrelated: ["use the new artwork on the gift card landing page"]
bundle.free_item:
  when: bogo*|buy (one|two|three|\d+) (and )?get|(3|three) for (2|two)|(2|two) for (1|one)|(second|third|fourth|2nd|3rd) (\w+ )?(is )?(free|half)
  speaks: cheap*|lowest|least expensive|lower priced|most expensive|highest|dear*|same (sku|product|item|variant)|identical|equal or less*
  type: comparison_rules
  wrong: 0.35
  cost: medium
  ask: When the {items|products|books|tickets|drinks} in the deal have different prices, which one gets the reduction?
  readings:
    The cheapest: The reduction goes to the cheapest qualifying item in the order.
    Cheapest in each group: Items are grouped from dearest to cheapest, and the cheapest of each group is reduced.
    Only identical items qualify: The deal applies only to several units of the same product.
  pairs:
    - [
        "add a 3 for 2 deal on all paperbacks, it should kick in automatically in the basket",
        "add a 3 for 2 deal on all paperbacks, the cheapest one in the basket is free",
      ]
    - [
        "We need buy one get one free on pizzas every Tuesday. The menu prices are in Firestore.",
        "We need buy one get one free on pizzas every Tuesday, for two of the same product only.",
      ]
    - [
        "second pair half price across the shoe category, implement it as a cart rule in saleor",
        "second pair half price across the shoe category, the lower priced pair is the one that's reduced",
      ]
  unrelated: ["the bogo badge overlaps the product photo in safari"]
spend_threshold.basis:
  when: free (shipping|delivery|postage|gift)|minimum (order|spend|basket|purchase)|min (order|spend)|(spend|spends|spending) (over|above|at least|more than) + \d+
  speaks: (before|after|pre|post|net of|excluding|including|incl|excl|ignoring) (\w+ ){0,2}(discount*|coupons?|promo*|codes?|vouchers?|tax*|vat)|(discounted|undiscounted|list|full|original) (sub)?(total|prices?|amount)|actually pa*
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Does an order have to reach {number} before or after discounts come off?
  readings:
    Before discounts: The threshold is compared with the subtotal before discounts.
    After discounts: The threshold is compared with what the items cost after discounts.
  pairs:
    - [
        "free shipping on orders of $75 or more, lots of our customers come in with influencer codes",
        "free shipping on orders of $75 or more, measured after any codes have come off",
      ]
    - [
        "Enforce a minimum order of 15 euros for delivery in the restaurant app, with a message in the cart.",
        "Enforce a minimum order of 15 euros for delivery in the restaurant app, counted before discounts.",
      ]
    - [
        "throw in a free gift when someone spends at least 120, the tote bag sku is TOTE-NAT",
        "throw in a free gift when someone spends at least 120, going by what they actually pay for the goods",
      ]
  unrelated: ["move the free shipping notice 8px further from the header"]
coupon.use_limit:
  when: coupons?|vouchers?|(promo|discount|invite|referral|offer) codes? + single use|one time|once|\d+ (uses|times|redemptions)|(usage|use|redemption) (limit|cap)|max (uses|redemptions)
  speaks: (per|each|every|by a|by any|by one) (\w+ )?(customer|user|account|person|email|shopper|household|member)|in total|overall|global*|across|anyone|everyone|first \d+|whoever
  type: scope
  wrong: 0.45
  cost: high
  ask: Is the limit on using the {code|coupon|voucher} for each customer or for everyone together?
  readings:
    Everyone together: The limit counts the uses of all customers together.
    Each customer: Each customer may use it up to the limit.
  pairs:
    - [
        "make the SPRING promo code single use, it's going out in the newsletter on thursday morning",
        "make the SPRING promo code single use per customer, it's going out in the newsletter on thursday",
      ]
    - [
        "Add a usage limit to coupons, as a number field in the admin, and enforce it at checkout.",
        "Add a usage limit to coupons, counting redemptions across all shoppers, and enforce it at checkout.",
      ]
    - [
        "the conference voucher should only work 5 times, redemptions are already logged in their own table",
        "the conference voucher should only work 5 times in total, after that it's dead for good",
      ]
  unrelated: ["the coupon test fails once in a while on ci, can you look"]
purchase_limit.scope:
  when: (limit*|cap|restrict*|max|maximum|no more than|at most|only (buy|order|get)) .. (\d+|one|two|three|four) + tickets?|editions?|scalp*|resell*|purchas*|buy|buying|drop|pre ?orders?|samples?|hoard*|bottles|units + shop*|store*|cart|basket|checkout|scalp*|resell*|purchas*|buy|buying|sale|woocommerce
  speaks: (per|each|an|a single|any one) (\w+ )?(order|customer|account|person|household|card|address|transaction|cart|basket|checkout|user|buyer)|across|lifetime|ever|(past|previous|earlier) (orders|purchases)
  type: scope
  wrong: 0.55
  cost: medium
  ask: Is the limit for each order, or for each {customer|buyer|fan|member} across all their orders?
  readings:
    Each order: The limit applies to each order separately.
    Each customer: The limit applies to a customer's orders added together.
  pairs:
    - [
        "cap tickets at 4 for the arena show, resellers grabbed half the floor when the last one went on sale",
        "cap tickets at 4 per account for the arena show, counting earlier purchases, resellers grabbed half the floor",
      ]
    - [
        "Shoppers should only buy 3 of the baby formula while supply is short. It is a Shopify function.",
        "Shoppers should only buy 3 of the baby formula per order while supply is short.",
      ]
    - [
        "max 1 pair on the sneaker drop this friday, enforce it server side in the checkout api",
        "max 1 pair per customer on the sneaker drop this friday, enforce it in the checkout api",
      ]
  unrelated: ["limit the buy button label to 1 line on the store page"]
cart.sign_in_merge:
  when: carts?|baskets? + guests?|anonymous*|logged out|signed out|session + (log|logs|logging|sign|signs|signing) ?in|login|authenticat*
  speaks: merg*|combin*|replac*|overwrit*|discard*|sum*|add* (\w+ )?(together|up)|wins?|union|higher quantity|throw* away|ask (them|the)
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: When someone signs in and already has a saved {cart|basket}, what happens to the one they filled as a guest?
  readings:
    Merge the two: The guest items are added to the saved cart.
    The guest one wins: The guest cart replaces the saved cart.
    The saved one wins: The saved cart is kept, and the guest cart is dropped.
  pairs:
    - [
        "keep the guest cart when someone logs in, at the moment it vanishes and people are annoyed",
        "keep the guest cart when someone logs in, merge it with their saved one and sum the quantities",
      ]
    - [
        "Anonymous baskets live in a cookie and account baskets in Postgres. Carry the basket over at sign in.",
        "Anonymous baskets live in a cookie. At sign in the cookie basket replaces the one in Postgres.",
      ]
    - [
        "move the session cart onto the user after login in the django shop, there's a signal for it",
        "move the session cart onto the user after login, but discard it if they already have a saved one",
      ]
  unrelated: ["show the login link next to the cart icon for guests"]
cart.price_drift:
  when: carts?|baskets?|quotes?|saved orders?|draft orders? + prices? (\w+ ){0,2}(chang*|updat*|mov*|fluctuat*|go up)|(chang*|updat*) (\w+ )?prices?|repric*|(sav*|persist*|keep*|stor*) .. (carts?|baskets?) .. (days|weeks|month|visits|later)
  speaks: lock*|honou?r*|snapshot*|freez*|frozen|(current|latest|live|new|old|original|todays) prices?|recalculat*|when (it was |they were )?added|at the time|confirm*
  type: ordering_atomicity
  wrong: 0.4
  cost: medium
  ask: If a price changes while the item sits in a {cart|basket|quote}, which price does the customer pay?
  readings:
    The current price: The customer pays the price that holds at checkout.
    The price when added: The customer pays the price that held when the item was added.
  pairs:
    - [
        "persist the cart for 30 days so people can come back to it, we sell bullion coins",
        "persist the cart for 30 days so people can come back, always charging the current price at checkout",
      ]
    - [
        "Let buyers turn a quote into an order with one click. Supplier prices change most weeks.",
        "Let buyers turn a quote into an order with one click. Prices change weekly, but honour the quoted ones.",
      ]
    - [
        "the nightly job updates prices from the erp, make sure open baskets behave properly when it runs",
        "the nightly job updates prices from the erp, open baskets stay locked to what the shopper saw",
      ]
  unrelated: ["the cart price update animation flickers in firefox"]
price.tax_included:
  when: (add|apply|charge|calculate|compute|show|work out|handle|break out|need|put) .. (vat|gst|tax) + prices?|amounts?|fees?|rates?|receipts?|invoices?|checkout|products?
  unless: income tax|payroll|withhold*|(tax|vat) (ids?|numbers?|year|forms?)
  speaks: inclusive|exclusive|includ*|exclud*|incl?|excl?|ex (vat|gst|tax)|net|gross|on top|(before|pre|after|plus) (vat|gst|tax)|already (has|have|contains?)|back out|subtotal|sales tax
  type: terminology
  wrong: 0.4
  cost: high
  ask: Do the stored {prices|amounts|fees|rates} already include {tax|VAT|GST}, or is it added on top?
  readings:
    Added on top: Stored prices exclude tax, which is added to them.
    Already included: Stored prices include tax, so the total stays the same and the tax is split out.
  pairs:
    - [
        "we just got vat registered, show 20% vat on the receipts. prices come from the products table",
        "we just got vat registered, show 20% vat on the receipts. the prices we store already include it",
      ]
    - [
        "Calculate GST for each booking from the room rates, for our Australian properties only.",
        "Calculate GST for each booking on top of the room rates, for our Australian properties only.",
      ]
    - [
        "need a tax line at checkout for the dutch store, 21%, using the price field on each variant",
        "need a tax line at checkout for the dutch store, 21%, the price field on each variant is net",
      ]
  unrelated: ["add the vat number to the footer of our invoices"]
address.which:
  when: (tax|vat|gst|rates?|revenue|sales|orders|currency|restrict*|block*) .. (by|on|per|for|from) (the |their |each )?(customers? |buyers? |users? )?(country|state|region|province|location|address|zip|postcode)|(customers?|buyers?) (country|state|region|province|location|address) + tax|vat|gst|billing|shipping|orders?|checkout
  speaks: (by|use|using|from|on|their|the|go with) (billing|shipping|delivery|ship to|bill to|ip|card) (\w+ )?(country|state|region|province|address|zip|postcode)|geo ?ip|ship* to|destination|origin
  type: target
  wrong: 0.45
  cost: medium
  ask: Which address gives the {location|country|state|region|province}, the shipping one or the billing one?
  readings:
    The shipping address: The location is taken from the shipping address.
    The billing address: The location is taken from the billing address.
  pairs:
    - [
        "pick the tax rate based on the customer's state, the rates are in a json file already",
        "pick the tax rate based on the customer's state, taken from the shipping address on the order",
      ]
    - [
        "Break down last quarter's orders by country for the board. Many of them are gifts sent abroad.",
        "Break down last quarter's orders by country for the board, using the billing address on each.",
      ]
    - [
        "block checkout for wine depending on the buyer's province, list of allowed ones is in config",
        "block checkout for wine depending on the buyer's province, meaning the one we ship to",
      ]
  unrelated: ["the customer address form at checkout needs more padding"]
price.which_field:
  when: (list|retail|base|regular|sale|member|wholesale|trade|cost|net|gross|msrp|promo) price .. (list|retail|base|regular|sale|member|wholesale|trade|cost|net|gross|promo) price|(several|three|two|multiple|different) price (fields|columns|lists) + (the|by|on|a) price|prices
  speaks: (use|using|send|show|by|with|on|from|take) (the )?(list|retail|base|regular|sale|member|wholesale|trade|cost|net|gross|promo|lowest|effective) price (when|if|only|there|here|for|and fall|otherwise)|fall* back|otherwise|whichever|lowest|actually pa*|only|never
  type: target
  wrong: 0.5
  cost: medium
  ask: Which of the prices should the {feature|feed|filter|export|report|label|sort} use?
  readings:
    The regular price: The regular list price is used.
    What a shopper pays now: The sale price is used when there is one, and the regular price otherwise.
    The member or trade price: The price for members or trade customers is used.
  pairs:
    - [
        "items have a retail_price and a promo_price. print the price on the shelf labels, zebra printer",
        "items have a retail_price and a promo_price. print the price on shelf labels, promo if set, otherwise retail",
      ]
    - [
        "Add a filter by price to the catalog. Each variant stores base price, sale price and trade price.",
        "Add a filter by price to the catalog. Variants store base price and sale price, go by the lowest.",
      ]
    - [
        "put the price in the google shopping export, we have three price columns since the wholesale launch",
        "put the price in the google shopping export, we have three price columns but only retail goes out",
      ]
  unrelated: ["add comments explaining how list price and sale price differ in the price model"]
fee.charge_basis:
  when: (add|charge|apply|need|introduce|put) .. (handling|booking|service|packing|wrap*|cleaning|convenience|processing|delivery|shipping|setup|pet|resort|oversize) (fee|charge|surcharge) + \d+
  unless: percent
  speaks: (per|each|every|a|an) (\w+ )?(order|item|ticket|unit|night|stay|booking|person|guest|seat|parcel|package|shipment|line|transaction|box)(?! (fee|charge|surcharge))|once|flat|one off|one time|regardless
  type: scope
  wrong: 0.4
  cost: medium
  ask: Is the {fee|surcharge|charge} charged once for the whole {order|booking|stay}, or for each {item|ticket|night|guest} in it?
  readings:
    Once: The fee is charged once, however much is bought.
    For each unit: The fee is multiplied by the number of units bought.
  pairs:
    - [
        "add a $2 booking fee to ticket checkout and show it as its own row in the summary",
        "add a $2 booking fee per ticket at checkout and show it as its own row in the summary",
      ]
    - [
        "Charge a pet fee of 25 when the dog box is ticked on the cottage reservation form.",
        "Charge a pet fee of 25, once for the whole stay, when the dog box is ticked.",
      ]
    - [
        "we need a 3.50 gift wrap charge in the basket, people tend to buy five or six things in december",
        "we need a 3.50 gift wrap charge in the basket, applied to every item that gets wrapped",
      ]
  unrelated: ["add a tooltip explaining the service fee, max 2 lines"]
tier.shared_boundary:
  when: \d+ (to |and )?(?<edge>\d+) (\w+ ){1,8}\k<edge> (to |and )?(\d+|plus|up|or more|is|gets?) + tiers?|bands?|brackets?|pric*|rates?|discounts?|grades?|ages?|groups?|levels?|shipping|postage|fees?|each|buckets?
  speaks: inclusiv*|exclusiv*|exactly|boundar*|(lower|upper) (bound|end|limit)|half open|(belongs?|goes|falls?|counts?) (to|in|into|as) the|(higher|lower|cheaper|next) (tier|band|bracket|group|one)
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: The ranges share their ends, so which {tier|band|bracket|group|level} gets a value exactly on a boundary?
  readings:
    The higher range: A value on a boundary belongs to the range that starts there.
    The lower range: A value on a boundary belongs to the range that ends there.
  pairs:
    - [
        "postage bands for the shop: 0-2 kg costs 4 euro, 2-5 kg costs 7, 5-20 kg costs 12",
        "postage bands: 0-2 kg costs 4 euro, 2-5 kg costs 7, 5-20 kg costs 12, upper end inclusive",
      ]
    - [
        "Set ticket prices by age: 0 to 12 free, 12 to 18 half, 18 to 65 full. It is for the museum kiosk.",
        "Set ticket prices by age: 0 to 12 free, 12 to 18 half. Someone who is exactly 12 pays half.",
      ]
    - [
        "loyalty levels go 0-500 bronze, 500-2000 silver, 2000-9999 gold, show the right badge on the profile",
        "loyalty levels go 0-500 bronze, 500-2000 silver, 2000-9999 gold, a boundary score gets the higher one",
      ]
  unrelated: ["rename the pricing tiers to starter, team and business on the 3 landing pages"]
price.bulk_rounding:
  when: (raise|increase|bump|lower|reduce|cut|mark ?up|mark ?down|adjust|uplift|convert) .. prices?|prices? .. (up|down) (by )?\d+ + percent|exchange rate|inflation|euros?|pounds|dollars
  speaks: round*|nearest|99|95|cents?|penny|pence|decimals?|whole|ending*|charm|ceil*|floor*
  type: numerical_precision
  wrong: 0.5
  cost: medium
  ask: How should the new {prices|rates|fees} be rounded?
  readings:
    To the cent: New prices are rounded to the nearest cent.
    To end in .99: New prices are rounded so that they end in .99.
    To a whole amount: New prices are rounded to a whole unit of currency.
  pairs:
    - [
        "write a script to raise all prices by 7% on the first, about 4000 products in the catalogue",
        "write a script to raise all prices by 7% on the first and make each one end in .99",
      ]
    - [
        "Convert the menu prices to euros at the fixed exchange rate for the new Dublin branch.",
        "Convert the menu prices to euros at the fixed exchange rate, rounded to a whole euro.",
      ]
    - [
        "mark down winter coat prices 30% with a rake task, the category slug is outerwear",
        "mark down winter coat prices 30% with a rake task, to the nearest cent is fine",
      ]
  unrelated: ["increase the font size of prices by 10 percent on the product cards"]
