# Carts, discounts and purchase limits.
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
