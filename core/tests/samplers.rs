//! Samplers in bulk. py/tests has their distributions, and their model.

#[expect(dead_code, reason = "nothing here is a property test")]
mod support;

use samebits::batch::{self, Error};
use samebits::catalogue::find;
use samebits::{permute, to_normal, unpermute};

#[test]
fn gaussians_and_shuffles_have_the_kernels_bits() {
    support::on_every_backend(|_| {
        for length in [0, 1, 17, 1024, 100_003] {
            let (mut words, mut normals) = (vec![0; length], vec![0.0; length]);
            batch::random_bits(7, u64::MAX - 5, &mut words);
            batch::random_normal(7, u64::MAX - 5, &mut normals);
            assert!(words.iter().map(|&it| to_normal(it)).eq(normals));

            let offset = u32::MAX - length as u32;
            batch::permutation(u32::MAX, 7, offset, &mut words).unwrap();
            for (place, item) in (offset..u32::MAX).zip(words).step_by(7) {
                assert_eq!(item, permute(place, u32::MAX, 7));
                assert_eq!(place, unpermute(item, u32::MAX, 7));
            }
        }
    });
}

#[test]
fn the_alias_table_is_that_of_c_and_the_model() {
    let mut table = [[0; 2]; 5];
    batch::alias_table(&[70.0, 0.0, 25.0, 4.5, 0.5], &mut table).unwrap();
    assert_eq!(table, [[3 << 30, 2], [0, 0], [u32::MAX, 2], [966_367_641, 0], [107_374_183, 0]]);
    let mut picks = [9; 4];
    batch::weighted_choice(&[0, 0x3333_3334, 0xcccc_cccd, u32::MAX], &table, &mut picks).unwrap();
    assert_eq!(picks, [0, 0, 4, 0]);
}

#[test]
fn a_refused_call_names_the_cause_and_writes_nothing() {
    let (mut table, mut words) = ([[9; 2]; 2], [9; 3]);
    for bad in [-1e-45, f32::NAN, f32::INFINITY] {
        assert_eq!(batch::alias_table(&[1.0, bad], &mut table), Err(Error::Weight { index: 1 }));
    }
    assert_eq!(batch::alias_table(&[0.0, -0.0], &mut table), Err(Error::NoWeight));
    let short = Error::Length { expected: 1, found: 2 };
    assert_eq!(batch::alias_table(&[1.0], &mut table), Err(short));
    assert_eq!(batch::weighted_choice(&[1; 3], &[], &mut words), Err(Error::NoWeight));
    assert_eq!(batch::permutation(0, 7, 0, &mut []), Err(Error::Count));
    assert_eq!(batch::permutation(u32::MAX, 7, u32::MAX - 2, &mut words), Err(Error::Count));
    assert_eq!((table, words), ([[9; 2]; 2], [9; 3]));
}

#[test]
fn the_catalogue_knows_what_a_kernel_needs() {
    let accepts = |name, inputs: &[u32]| find(name).unwrap().accepts(inputs);
    assert!(accepts("between", &[0, -1i32 as u32, 0]) && accepts("between", &[0, 3, 3]));
    assert!(!accepts("between", &[0, 0, -1i32 as u32]) && !accepts("permute", &[3, 3, 0]));
    assert!(!accepts("to_range", &[0, 0, f32::INFINITY.to_bits()]) && !accepts("chance", &[]));
    assert!(accepts("below", &[0, 0]));
}
