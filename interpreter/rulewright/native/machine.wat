;; The start of every module: memory, and the dice. Names in braces are those of `layout.py`.

(type $closure (func (param i64 i64 i64) (result i64)))
(import "host" "ask_python" (func $ask_python (param i64)))
(memory (export "memory") {PAGES} {PAGES})
(global $top (mut i64) (i64.const 0))    ;; the next word to be given out
(global $steps (mut i64) (i64.const 0))

;; Small tuples are made without this check. They run into the end of memory, which traps too.
(func $new (param $form i64) (param $length i64) (result i64) (local $word i64)
  (if (i64.le_s (local.get $length) (i64.const 0))
    (then (return (select (i64.const {EMPTY_TUPLE}) (i64.const {EMPTY_LIST}) (i64.eq (local.get $form) (i64.const 2))))))
  (if (i64.gt_u (local.get $length) (i64.const {END})) (then unreachable))
  (local.set $word (global.get $top))
  (global.set $top (i64.add (i64.add (local.get $word) (i64.const 8)) (i64.shl (local.get $length) (i64.const 2))))
  (if (i64.ge_u (global.get $top) (i64.load (i32.const {LIMIT}))) (then unreachable))
  (i64.store offset={HEADER} (i32.wrap_i64 (local.get $word))
    (i64.or (i64.shr_u (local.get $length) (i64.const 1)) (i64.shl (local.get $form) (i64.const 31))))
  (local.get $word))

(func $swap_regions (local $top i64)
  (local.set $top (global.get $top))
  (global.set $top (i64.load (i32.const {OTHER_TOP})))
  (i64.store (i32.const {OTHER_TOP}) (local.get $top))
  (i64.store (i32.const {LIMIT}) (i64.sub (i64.const {BOTH_LIMITS}) (i64.load (i32.const {LIMIT})))))

(func $next_run (result i32) (local $key i32) (local $length i32)
  (global.set $top (i64.const {ARENA_WORD}))
  (if (i32.eqz (i32.load (i32.const {LEFT})))
    (then
      (local.set $key (i32.load (i32.const {CURSOR})))
      (if (i32.eqz (i32.load (local.get $key))) (then (return (i32.const 0))))
      (i32.store (i32.const {LEFT}) (i32.load (local.get $key)))
      (i32.store (i32.const {CHUNK}) (i32.add (i32.load (i32.const {CHUNK})) (i32.const 1)))
      (local.set $length (i32.load offset=4 (local.get $key)))
      (local.set $key (i32.add (local.get $key) (i32.const 8)))
      (i32.store (i32.const {CURSOR}) (i32.add (local.get $key) (i32.shl (local.get $length) (i32.const 2))))
      (call $seed (local.get $key) (local.get $length))))
  (i32.store (i32.const {LEFT}) (i32.sub (i32.load (i32.const {LEFT})) (i32.const 1)))
  (i64.store (i32.const {BEFORE}) (i64.add (i64.load (i32.const {DRAWN})) (i64.load32_u (i32.const {POSITION}))))
  (i32.const 1))

;; The dice are those of Python's `random`: Matsumoto and Nishimura's Mersenne Twister, MT19937, of 624 words.

;; Four words at a time. Each new word is also written 624 places on, so that reading ahead never has to wrap.
;; TEMPERED gets the words that are given out.
(func $twist (local $at i32) (local $next v128) (local $new v128)
  (loop $each
    (local.set $next (v128.load offset={TWISTER} (i32.add (local.get $at) (i32.const 4))))
    (local.set $new (v128.xor
      (v128.xor
        (v128.load offset={TWISTER} (i32.add (local.get $at) (i32.const 1588)))
        (i32x4.shr_u
          (v128.bitselect (v128.load offset={TWISTER} (local.get $at)) (local.get $next) (i32x4.splat (i32.const 0x80000000)))
          (i32.const 1)))
      (v128.and
        (i32x4.shr_s (i32x4.shl (local.get $next) (i32.const 31)) (i32.const 31))
        (i32x4.splat (i32.const 0x9908B0DF)))))
    (v128.store offset={TWISTER} (local.get $at) (local.get $new))
    (v128.store offset={TWISTER} (i32.add (local.get $at) (i32.const 2496)) (local.get $new))
    (local.set $new (v128.xor (local.get $new) (i32x4.shr_u (local.get $new) (i32.const 11))))
    (local.set $new (v128.xor (local.get $new)
      (v128.and (i32x4.shl (local.get $new) (i32.const 7)) (i32x4.splat (i32.const 0x9D2C5680)))))
    (local.set $new (v128.xor (local.get $new)
      (v128.and (i32x4.shl (local.get $new) (i32.const 15)) (i32x4.splat (i32.const 0xEFC60000)))))
    (v128.store offset={TEMPERED} (local.get $at) (v128.xor (local.get $new) (i32x4.shr_u (local.get $new) (i32.const 18))))
    (br_if $each (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (i32.const 2496))))
  (i32.store (i32.const {POSITION}) (i32.const 0))
  (i64.store (i32.const {DRAWN}) (i64.add (i64.load (i32.const {DRAWN})) (i64.const 2496))))

;; The twister's seeding by a key of any length. UNSEEDED holds the fixed state that it starts from.
(func $seed (param $key i32) (param $length i32) (local $at i32) (local $j i32) (local $left i32) (local $word i32)
  (memory.copy (i32.const {TWISTER}) (i32.const {UNSEEDED}) (i32.const 2496))
  (local.set $word (i32.load (i32.const {TWISTER})))
  (local.set $left (select (local.get $length) (i32.const 624) (i32.gt_u (local.get $length) (i32.const 624))))
  (loop $mixing
    (local.set $at (select (i32.const 4) (i32.add (local.get $at) (i32.const 4)) (i32.eq (local.get $at) (i32.const 2492))))
    (i32.store offset={TWISTER} (local.get $at) (local.tee $word (i32.add
      (i32.xor
        (i32.load offset={TWISTER} (local.get $at))
        (i32.mul (i32.xor (local.get $word) (i32.shr_u (local.get $word) (i32.const 30))) (i32.const 1664525)))
      (i32.add (i32.load (i32.add (local.get $key) (i32.shl (local.get $j) (i32.const 2)))) (local.get $j)))))
    (local.set $j (i32.add (local.get $j) (i32.const 1)))
    (local.set $j (select (i32.const 0) (local.get $j) (i32.eq (local.get $j) (local.get $length))))
    (br_if $mixing (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))
  (local.set $left (i32.const 623))
  (loop $stirring
    (local.set $at (select (i32.const 4) (i32.add (local.get $at) (i32.const 4)) (i32.eq (local.get $at) (i32.const 2492))))
    (i32.store offset={TWISTER} (local.get $at) (local.tee $word (i32.sub
      (i32.xor
        (i32.load offset={TWISTER} (local.get $at))
        (i32.mul (i32.xor (local.get $word) (i32.shr_u (local.get $word) (i32.const 30))) (i32.const 1566083941)))
      (i32.shr_u (local.get $at) (i32.const 2)))))
    (br_if $stirring (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))
  (i32.store (i32.const {TWISTER}) (i32.const 0x80000000))
  (i32.store (i32.const {POSITION}) (i32.const 2496))
  (i64.store (i32.const {DRAWN}) (i64.const -2496)))
