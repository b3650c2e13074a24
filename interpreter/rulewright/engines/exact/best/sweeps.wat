;; The twin of sweeps.py, which says what each array holds. A global of the same name has its address.
(module
  (memory (export "memory") 1)
  (global $order (export "order") (mut i32) (i32.const 0))
  (global $ends (export "ends") (mut i32) (i32.const 0))
  (global $starts (export "starts") (mut i32) (i32.const 0))
  (global $targets (export "targets") (mut i32) (i32.const 0))
  (global $chances (export "chances") (mut i32) (i32.const 0))
  (global $sides (export "sides") (mut i32) (i32.const 0))
  (global $chosen (export "chosen") (mut i32) (i32.const 0))
  (global $low (export "low") (mut i32) (i32.const 0))
  (global $high (export "high") (mut i32) (i32.const 0))
  (global $masses (export "masses") (mut i32) (i32.const 0))
  (global $visits (export "visits") (mut i32) (i32.const 0))
  (global $size (export "size") (mut i32) (i32.const 0)) ;; the length of low, high and masses

  (func $item (param $array i32) (param $index i32) (result i32)
    (i32.load (i32.add (local.get $array) (i32.shl (local.get $index) (i32.const 2)))))

  ;; Where a target is in an array of 8-byte items.
  (func $offset (param $target i32) (result i32)
    (i32.shl
      (i32.add (local.get $target) (i32.and (global.get $size) (i32.shr_s (local.get $target) (i32.const 31))))
      (i32.const 3)))

  ;; Gives whether a bound moved.
  (func $narrow_state (param $state i32) (result i32)
    (local $edge i32) (local $end i32) (local $side i32) (local $at i32) (local $slack f64) (local $chance f64)
    (local $least f64) (local $top f64) (local $low f64) (local $high f64)
    (local.set $edge (call $item (global.get $starts) (local.get $state)))
    (local.set $end (call $item (global.get $starts) (i32.add (local.get $state) (i32.const 1))))
    (local.set $side (call $item (global.get $sides) (local.get $state)))
    (local.set $slack
      (f64.mul (f64.const 0x1p-52) (f64.convert_i32_s (i32.add (i32.sub (local.get $end) (local.get $edge)) (i32.const 2)))))
    (local.set $least (local.tee $top (f64.mul (f64.convert_i32_s (local.get $side)) (f64.const -0x1p1000))))
    (loop $edges
      ;; The hottest path has no calls, since they are not inlined.
      (local.set $at (i32.load (i32.add (global.get $targets) (i32.shl (local.get $edge) (i32.const 2)))))
      (local.set $at
        (i32.shl (i32.add (local.get $at) (i32.and (global.get $size) (i32.shr_s (local.get $at) (i32.const 31)))) (i32.const 3)))
      (local.set $low (f64.load (i32.add (global.get $low) (local.get $at))))
      (local.set $high (f64.load (i32.add (global.get $high) (local.get $at))))
      (if (i32.eqz (local.get $side))
        (then
          (local.set $chance (f64.load (i32.add (global.get $chances) (i32.shl (local.get $edge) (i32.const 3)))))
          (local.set $least (f64.add (local.get $least) (f64.mul (local.get $chance) (local.get $low))))
          (local.set $top (f64.add (local.get $top) (f64.mul (local.get $chance) (local.get $high)))))
        (else
          (if (i32.gt_s (local.get $side) (i32.const 0))
            (then
              (local.set $least (f64.max (local.get $least) (local.get $low)))
              (local.set $top (f64.max (local.get $top) (local.get $high))))
            (else
              (local.set $least (f64.min (local.get $least) (local.get $low)))
              (local.set $top (f64.min (local.get $top) (local.get $high)))))))
      (br_if $edges (i32.lt_s (local.tee $edge (i32.add (local.get $edge) (i32.const 1))) (local.get $end))))
    (if (i32.eqz (local.get $side))
      (then
        (local.set $least
          (f64.sub (local.get $least) (f64.mul (local.get $slack) (f64.add (f64.abs (local.get $least)) (f64.const 2)))))
        (local.set $top
          (f64.add (local.get $top) (f64.mul (local.get $slack) (f64.add (f64.abs (local.get $top)) (f64.const 2)))))))
    (local.set $at (i32.shl (local.get $state) (i32.const 3)))
    (local.set $low (f64.load (i32.add (global.get $low) (local.get $at))))
    (local.set $high (f64.load (i32.add (global.get $high) (local.get $at))))
    (f64.store (i32.add (global.get $low) (local.get $at)) (f64.max (local.get $low) (local.get $least)))
    (f64.store (i32.add (global.get $high) (local.get $at)) (f64.min (local.get $high) (local.get $top)))
    (i32.or
      (f64.gt (f64.sub (local.get $least) (local.get $low)) (f64.const 0x1p-50))
      (f64.gt (f64.sub (local.get $high) (local.get $top)) (f64.const 0x1p-50))))

  (func (export "narrow") (param $first i32) (param $group i32) (param $most i32)
    (local $sweeps i32) (local $position i32) (local $begin i32) (local $has_moved i32)
    (loop $groups
      (if (i32.le_s (local.get $group) (local.get $first)) (then return))
      (local.set $begin (call $item (global.get $ends) (i32.sub (local.get $group) (i32.const 1))))
      (local.set $sweeps (local.get $most))
      (loop $sweep
        (local.set $has_moved (i32.const 0))
        (local.set $position (call $item (global.get $ends) (local.get $group)))
        (loop $states
          (local.set $position (i32.sub (local.get $position) (i32.const 1)))
          (local.set $has_moved
            (i32.or (local.get $has_moved) (call $narrow_state (call $item (global.get $order) (local.get $position)))))
          (br_if $states (i32.gt_s (local.get $position) (local.get $begin))))
        (local.set $sweeps (i32.sub (local.get $sweeps) (i32.const 1)))
        (br_if $sweep (select (local.get $sweeps) (i32.const 0) (local.get $has_moved))))
      (local.set $group (i32.sub (local.get $group) (i32.const 1)))
      (br $groups)))

  (func $give (param $target i32) (param $mass i64)
    (local.set $target (i32.add (global.get $masses) (call $offset (local.get $target))))
    (i64.store (local.get $target) (i64.add (i64.load (local.get $target)) (local.get $mass))))

  ;; Gives whether there was any mass to move.
  (func $push_state (param $state i32) (result i32)
    (local $at i32) (local $mass i64) (local $chosen i32) (local $edge i32) (local $end i32) (local $share f64)
    (local.set $at (i32.shl (local.get $state) (i32.const 3)))
    (local.set $mass (i64.load (i32.add (global.get $masses) (local.get $at))))
    (if (i64.eqz (local.get $mass)) (then (return (i32.const 0))))
    (i64.store (i32.add (global.get $masses) (local.get $at)) (i64.const 0))
    (local.set $at (i32.add (global.get $visits) (local.get $at)))
    (f64.store (local.get $at) (f64.add (f64.load (local.get $at)) (f64.convert_i64_s (local.get $mass))))
    (if (local.tee $chosen (call $item (global.get $chosen) (local.get $state)))
      (then (call $give (local.get $chosen) (local.get $mass)) (return (i32.const 1))))
    (local.set $share (f64.mul (f64.convert_i64_s (local.get $mass)) (f64.sub (f64.const 1) (f64.const 0x1p-50))))
    (local.set $edge (call $item (global.get $starts) (local.get $state)))
    (local.set $end (call $item (global.get $starts) (i32.add (local.get $state) (i32.const 1))))
    (loop $edges
      (call $give
        (call $item (global.get $targets) (local.get $edge))
        (i64.trunc_f64_s
          (f64.mul (local.get $share) (f64.load (i32.add (global.get $chances) (i32.shl (local.get $edge) (i32.const 3)))))))
      (br_if $edges (i32.lt_s (local.tee $edge (i32.add (local.get $edge) (i32.const 1))) (local.get $end))))
    (i32.const 1))

  (func (export "push") (param $group i32) (param $stop i32) (param $most i32)
    (local $sweeps i32) (local $position i32) (local $end i32) (local $has_moved i32)
    (loop $groups
      (if (i32.ge_s (local.get $group) (local.get $stop)) (then return))
      (local.set $end (call $item (global.get $ends) (i32.add (local.get $group) (i32.const 1))))
      (local.set $sweeps (local.get $most))
      (loop $sweep
        (local.set $has_moved (i32.const 0))
        (local.set $position (call $item (global.get $ends) (local.get $group)))
        (loop $states
          (local.set $has_moved
            (i32.or (local.get $has_moved) (call $push_state (call $item (global.get $order) (local.get $position)))))
          (br_if $states
            (i32.lt_s (local.tee $position (i32.add (local.get $position) (i32.const 1))) (local.get $end))))
        (local.set $sweeps (i32.sub (local.get $sweeps) (i32.const 1)))
        (br_if $sweep (select (local.get $sweeps) (i32.const 0) (local.get $has_moved))))
      (local.set $group (i32.add (local.get $group) (i32.const 1)))
      (br $groups))))
