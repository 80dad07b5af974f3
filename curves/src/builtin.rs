//! The built-in curves.

use std::sync::LazyLock;

use num_bigint::BigInt;

use crate::{Curve, Draft, Shape};

struct Row {
    name: &'static str,
    aliases: &'static [&'static str],
    oid: &'static str,
    shape: &'static str,
    /// In hex. A polynomial has a bit for each term.
    numbers: &'static [(&'static str, &'static str)],
}

/// They skip [`Curve::check`], which is slow, and which a test applies to each.
pub static CURVES: LazyLock<Vec<Curve>> = LazyLock::new(|| ROWS.iter().map(Row::curve).collect());

impl Row {
    fn curve(&self) -> Curve {
        let number = |hex: &str| BigInt::parse_bytes(hex.as_bytes(), 16).expect("it is hex");
        let draft = Draft {
            name: self.name.into(),
            aliases: self.aliases.iter().map(|&alias| alias.into()).collect(),
            oid: Some(self.oid.into()),
            shape: Some(self.shape.into()),
            numbers: self.numbers.iter().map(|&(name, hex)| (name, number(hex))).collect(),
        };
        draft.finish().expect("a test checks the built-in curves")
    }
}

#[rustfmt::skip]
const ROWS: &[Row] = &[
    // y² = x³ + 7, from SEC 2.
    Row {
        name: "secp256k1",
        aliases: &["K-256", "P-256K", "ansip256k1"],
        oid: "1.3.132.0.10",
        shape: Shape::WEIERSTRASS,
        numbers: &[
            // 2^256 − 2^32 − 977
            ("p", "fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f"),
            ("n", "fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141"),
            ("a", "0"),
            ("b", "7"),
            ("gx", "79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"),
            ("gy", "483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8"),
            ("beta", "7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501ee"),
            ("lambda", "5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72"),
        ],
    },
    // y² = x³ − 3x + b, from FIPS 186.
    Row {
        name: "P-224",
        aliases: &["secp224r1", "nistp224"],
        oid: "1.3.132.0.33",
        shape: Shape::WEIERSTRASS,
        numbers: &[
            // 2^224 − 2^96 + 1
            ("p", "ffffffffffffffffffffffffffffffff000000000000000000000001"),
            ("n", "ffffffffffffffffffffffffffff16a2e0b8f03e13dd29455c5c2a3d"),
            ("a", "-3"),
            ("b", "b4050a850c04b3abf54132565044b0b7d7bfd8ba270b39432355ffb4"),
            ("gx", "b70e0cbd6bb4bf7f321390b94a03c1d356c21122343280d6115c1d21"),
            ("gy", "bd376388b5f723fb4c22dfe6cd4375a05a07476444d5819985007e34"),
        ],
    },
    // y² = x³ − 3x + b, from FIPS 186.
    Row {
        name: "P-256",
        aliases: &["prime256v1", "secp256r1", "nistp256"],
        oid: "1.2.840.10045.3.1.7",
        shape: Shape::WEIERSTRASS,
        numbers: &[
            // 2^256 − 2^224 + 2^192 + 2^96 − 1
            ("p", "ffffffff00000001000000000000000000000000ffffffffffffffffffffffff"),
            ("n", "ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551"),
            ("a", "-3"),
            ("b", "5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b"),
            ("gx", "6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296"),
            ("gy", "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5"),
        ],
    },
    // y² = x³ − 3x + b, from FIPS 186.
    Row {
        name: "P-384",
        aliases: &["secp384r1", "nistp384"],
        oid: "1.3.132.0.34",
        shape: Shape::WEIERSTRASS,
        numbers: &[
            // 2^384 − 2^128 − 2^96 + 2^32 − 1
            ("p", "fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff"),
            ("n", "ffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973"),
            ("a", "-3"),
            ("b", "b3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aef"),
            ("gx", "aa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7"),
            ("gy", "3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f"),
        ],
    },
    // y² = x³ − 3x + b, from FIPS 186.
    Row {
        name: "P-521",
        aliases: &["secp521r1", "nistp521"],
        oid: "1.3.132.0.35",
        shape: Shape::WEIERSTRASS,
        numbers: &[
            // 2^521 − 1
            ("p", "1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"),
            ("n", "1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409"),
            ("a", "-3"),
            ("b", "51953eb9618e1c9a1f929a21a0b68540eea2da725b99b315f3b8b489918ef109e156193951ec7e937b1652c0bd3bb1bf073573df883d2c34f1ef451fd46b503f00"),
            ("gx", "c6858e06b70404e9cd9e3ecb662395b4429c648139053fb521f828af606b4d3dbaa14b5e77efe75928fe1dc127a2ffa8de3348b3c1856a429bf97e7e31c2e5bd66"),
            ("gy", "11839296a789a3bc0045c8a5fb42c7d1bd998f54449579b446817afbd17273e662c97ee72995ef42640c550b9013fad0761353c7086a272c24088be94769fd16650"),
        ],
    },
    // y² = x³ + ax + b, from RFC 5639.
    Row {
        name: "brainpoolP256r1",
        aliases: &["BP-256"],
        oid: "1.3.36.3.3.2.8.1.1.7",
        shape: Shape::WEIERSTRASS,
        numbers: &[
            ("p", "a9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377"),
            ("n", "a9fb57dba1eea9bc3e660a909d838d718c397aa3b561a6f7901e0e82974856a7"),
            ("a", "7d5a0975fc2c3057eef67530417affe7fb8055c126dc5c6ce94a4b44f330b5d9"),
            ("b", "26dc5c6ce94a4b44f330b5d9bbd77cbf958416295cf7e1ce6bccdc18ff8c07b6"),
            ("gx", "8bd2aeb9cb7e57cb2c4b482ffc81b7afb9de27e1e3bd23c23a4453bd9ace3262"),
            ("gy", "547ef835c3dac4fd97f8461a14611dc9c27745132ded8e545c1d54c72f046997"),
        ],
    },
    // y² = x³ + ax + b, from RFC 5639.
    Row {
        name: "brainpoolP384r1",
        aliases: &["BP-384"],
        oid: "1.3.36.3.3.2.8.1.1.11",
        shape: Shape::WEIERSTRASS,
        numbers: &[
            ("p", "8cb91e82a3386d280f5d6f7e50e641df152f7109ed5456b412b1da197fb71123acd3a729901d1a71874700133107ec53"),
            ("n", "8cb91e82a3386d280f5d6f7e50e641df152f7109ed5456b31f166e6cac0425a7cf3ab6af6b7fc3103b883202e9046565"),
            ("a", "7bc382c63d8c150c3c72080ace05afa0c2bea28e4fb22787139165efba91f90f8aa5814a503ad4eb04a8c7dd22ce2826"),
            ("b", "4a8c7dd22ce28268b39b55416f0447c2fb77de107dcd2a62e880ea53eeb62d57cb4390295dbc9943ab78696fa504c11"),
            ("gx", "1d1c64f068cf45ffa2a63a81b7c13f6b8847a3e77ef14fe3db7fcafe0cbd10e8e826e03436d646aaef87b2e247d4af1e"),
            ("gy", "8abe1d7520f9c2a45cb1eb8e95cfd55262b70b29feec5864e19c054ff99129280e4646217791811142820341263c5315"),
        ],
    },
    // y² = x³ + ax + b, from RFC 5639.
    Row {
        name: "brainpoolP512r1",
        aliases: &["BP-512"],
        oid: "1.3.36.3.3.2.8.1.1.13",
        shape: Shape::WEIERSTRASS,
        numbers: &[
            ("p", "aadd9db8dbe9c48b3fd4e6ae33c9fc07cb308db3b3c9d20ed6639cca703308717d4d9b009bc66842aecda12ae6a380e62881ff2f2d82c68528aa6056583a48f3"),
            ("n", "aadd9db8dbe9c48b3fd4e6ae33c9fc07cb308db3b3c9d20ed6639cca70330870553e5c414ca92619418661197fac10471db1d381085ddaddb58796829ca90069"),
            ("a", "7830a3318b603b89e2327145ac234cc594cbdd8d3df91610a83441caea9863bc2ded5d5aa8253aa10a2ef1c98b9ac8b57f1117a72bf2c7b9e7c1ac4d77fc94ca"),
            ("b", "3df91610a83441caea9863bc2ded5d5aa8253aa10a2ef1c98b9ac8b57f1117a72bf2c7b9e7c1ac4d77fc94cadc083e67984050b75ebae5dd2809bd638016f723"),
            ("gx", "81aee4bdd82ed9645a21322e9c4c6a9385ed9f70b5d916c1b43b62eef4d0098eff3b1f78e2d0d48d50d1687b93b97d5f7c6d5047406a5e688b352209bcb9f822"),
            ("gy", "7dde385d566332ecc0eabfa9cf7822fdf209f70024a57b1aa000c55b881f8111b2dcde494a5f485e5bca4bd88a2763aed1ca2b2fa8f0540678cd1e0f3ad80892"),
        ],
    },
    // −x² + y² = 1 + dx²y², from RFC 8032.
    Row {
        name: "Ed25519",
        aliases: &["edwards25519"],
        oid: "1.3.101.112",
        shape: Shape::EDWARDS,
        numbers: &[
            // 2^255 − 19
            ("p", "7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed"),
            // 2^252 + 0x14def9de_a2f79cd6_5812631a_5cf5d3ed
            ("n", "1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed"),
            ("h", "8"),
            ("a", "-1"),
            // −121665/121666
            ("d", "52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3"),
            ("gx", "216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a"),
            // 4/5
            ("gy", "6666666666666666666666666666666666666666666666666666666666666658"),
        ],
    },
    // y² = x³ + 486662x² + x, from RFC 7748.
    Row {
        name: "X25519",
        aliases: &["curve25519"],
        oid: "1.3.101.110",
        shape: Shape::MONTGOMERY,
        numbers: &[
            // 2^255 − 19
            ("p", "7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed"),
            // 2^252 + 0x14def9de_a2f79cd6_5812631a_5cf5d3ed
            ("n", "1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed"),
            ("h", "8"),
            // 486662
            ("a", "76d06"),
            ("b", "1"),
            ("gx", "9"),
            ("gy", "20ae19a1b8a086b4e01edd2c7748d14c923d4d7e6d7c61b229e9c5a27eced3d9"),
        ],
    },
    // x² + y² = 1 − 39081x²y², from RFC 8032.
    Row {
        name: "Ed448",
        aliases: &["edwards448"],
        oid: "1.3.101.113",
        shape: Shape::EDWARDS,
        numbers: &[
            // 2^448 − 2^224 − 1
            ("p", "fffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff"),
            ("n", "3fffffffffffffffffffffffffffffffffffffffffffffffffffffff7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f3"),
            ("h", "4"),
            ("a", "1"),
            // −39081
            ("d", "-98a9"),
            ("gx", "4f1970c66bed0ded221d15a622bf36da9e146570470f1767ea6de324a3d3a46412ae1af72ab66511433b80e18b00938e2626a82bc70cc05e"),
            ("gy", "693f46716eb6bc248876203756c9c7624bea73736ca3984087789c1e05a0c2d73ad3ff1ce67c39c4fdbd132c4ed7c8ad9808795bf230fa14"),
        ],
    },
    // y² = x³ + 156326x² + x, from RFC 7748.
    Row {
        name: "X448",
        aliases: &["curve448"],
        oid: "1.3.101.111",
        shape: Shape::MONTGOMERY,
        numbers: &[
            // 2^448 − 2^224 − 1
            ("p", "fffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff"),
            ("n", "3fffffffffffffffffffffffffffffffffffffffffffffffffffffff7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f3"),
            ("h", "4"),
            // 156326
            ("a", "262a6"),
            ("b", "1"),
            ("gx", "5"),
            ("gy", "7d235d1295f5b1f66c98ab6e58326fcecbae5d34f55545d060f75dc28df3f6edb8027e2346430d211312c4b150677af76fd7223d457b5b1a"),
        ],
    },
    // y² + xy = x³ + x² + 1 over GF(2^163), from SEC 2.
    Row {
        name: "sect163k1",
        aliases: &["K-163", "nistk163"],
        oid: "1.3.132.0.1",
        shape: Shape::BINARY,
        numbers: &[
            // 2^163 + 2^7 + 2^6 + 2^3 + 1
            ("p", "800000000000000000000000000000000000000c9"),
            ("n", "4000000000000000000020108a2e0cc0d99f8a5ef"),
            ("h", "2"),
            ("a", "1"),
            ("b", "1"),
            ("gx", "2fe13c0537bbc11acaa07d793de4e6d5e5c94eee8"),
            ("gy", "289070fb05d38ff58321f2e800536d538ccdaa3d9"),
        ],
    },
    // y² + xy = x³ + x² + b over GF(2^163), from SEC 2.
    Row {
        name: "sect163r2",
        aliases: &["B-163", "nistb163"],
        oid: "1.3.132.0.15",
        shape: Shape::BINARY,
        numbers: &[
            // 2^163 + 2^7 + 2^6 + 2^3 + 1
            ("p", "800000000000000000000000000000000000000c9"),
            ("n", "40000000000000000000292fe77e70c12a4234c33"),
            ("h", "2"),
            ("a", "1"),
            ("b", "20a601907b8c953ca1481eb10512f78744a3205fd"),
            ("gx", "3f0eba16286a2d57ea0991168d4994637e8343e36"),
            ("gy", "d51fbc6c71a0094fa2cdd545b11c5c0c797324f1"),
        ],
    },
    // y² + xy = x³ + 1 over GF(2^233), from SEC 2.
    Row {
        name: "sect233k1",
        aliases: &["K-233", "nistk233"],
        oid: "1.3.132.0.26",
        shape: Shape::BINARY,
        numbers: &[
            // 2^233 + 2^74 + 1
            ("p", "20000000000000000000000000000000000000004000000000000000001"),
            ("n", "8000000000000000000000000000069d5bb915bcd46efb1ad5f173abdf"),
            ("h", "4"),
            ("a", "0"),
            ("b", "1"),
            ("gx", "17232ba853a7e731af129f22ff4149563a419c26bf50a4c9d6eefad6126"),
            ("gy", "1db537dece819b7f70f555a67c427a8cd9bf18aeb9b56e0c11056fae6a3"),
        ],
    },
    // y² + xy = x³ + x² + b over GF(2^233), from SEC 2.
    Row {
        name: "sect233r1",
        aliases: &["B-233", "nistb233"],
        oid: "1.3.132.0.27",
        shape: Shape::BINARY,
        numbers: &[
            // 2^233 + 2^74 + 1
            ("p", "20000000000000000000000000000000000000004000000000000000001"),
            ("n", "1000000000000000000000000000013e974e72f8a6922031d2603cfe0d7"),
            ("h", "2"),
            ("a", "1"),
            ("b", "66647ede6c332c7f8c0923bb58213b333b20e9ce4281fe115f7d8f90ad"),
            ("gx", "fac9dfcbac8313bb2139f1bb755fef65bc391f8b36f8f8eb7371fd558b"),
            ("gy", "1006a08a41903350678e58528bebf8a0beff867a7ca36716f7e01f81052"),
        ],
    },
    // y² + xy = x³ + 1 over GF(2^283), from SEC 2.
    Row {
        name: "sect283k1",
        aliases: &["K-283", "nistk283"],
        oid: "1.3.132.0.16",
        shape: Shape::BINARY,
        numbers: &[
            // 2^283 + 2^12 + 2^7 + 2^5 + 1
            ("p", "800000000000000000000000000000000000000000000000000000000000000000010a1"),
            ("n", "1ffffffffffffffffffffffffffffffffffe9ae2ed07577265dff7f94451e061e163c61"),
            ("h", "4"),
            ("a", "0"),
            ("b", "1"),
            ("gx", "503213f78ca44883f1a3b8162f188e553cd265f23c1567a16876913b0c2ac2458492836"),
            ("gy", "1ccda380f1c9e318d90f95d07e5426fe87e45c0e8184698e45962364e34116177dd2259"),
        ],
    },
    // y² + xy = x³ + x² + b over GF(2^283), from SEC 2.
    Row {
        name: "sect283r1",
        aliases: &["B-283", "nistb283"],
        oid: "1.3.132.0.17",
        shape: Shape::BINARY,
        numbers: &[
            // 2^283 + 2^12 + 2^7 + 2^5 + 1
            ("p", "800000000000000000000000000000000000000000000000000000000000000000010a1"),
            ("n", "3ffffffffffffffffffffffffffffffffffef90399660fc938a90165b042a7cefadb307"),
            ("h", "2"),
            ("a", "1"),
            ("b", "27b680ac8b8596da5a4af8a19a0303fca97fd7645309fa2a581485af6263e313b79a2f5"),
            ("gx", "5f939258db7dd90e1934f8c70b0dfec2eed25b8557eac9c80e2e198f8cdbecd86b12053"),
            ("gy", "3676854fe24141cb98fe6d4b20d02b4516ff702350eddb0826779c813f0df45be8112f4"),
        ],
    },
];
