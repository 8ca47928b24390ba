//! What the signs and functions of a formula do. Angles are degrees; true is 1 and false is 0.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Not,
    Sin,
    Cos,
    Abs,
    Sign,
    Floor,
    Ceil,
    Round,
    Sqrt,
}

impl Unary {
    #[inline]
    pub fn apply(self, value: f64) -> f64 {
        match self {
            Self::Negate => -value,
            Self::Not => f64::from(value == 0.0),
            Self::Sin => sine(value),
            Self::Cos => sine(value + 90.0),
            Self::Abs => value.abs(),
            Self::Sign => f64::from(value > 0.0) - f64::from(value < 0.0),
            Self::Floor => value.floor(),
            Self::Ceil => value.ceil(),
            Self::Round => value.round(),
            Self::Sqrt => value.sqrt(),
        }
    }
}

/// Exactly 0 at half turns, so that `sign(sin(180))` is 0.
fn sine(degrees: f64) -> f64 {
    let within_turn = degrees % 360.0;
    if within_turn.abs() == 180.0 { 0.0 } else { libm::sin(within_turn.to_radians()) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    And,
    Or,
    Min,
    Max,
    Power,
    Atan2,
}

impl Binary {
    #[inline]
    pub fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => left % right,
            Self::Less => f64::from(left < right),
            Self::AtMost => f64::from(left <= right),
            Self::Greater => f64::from(left > right),
            Self::AtLeast => f64::from(left >= right),
            Self::Equal => f64::from(left == right),
            Self::Unequal => f64::from(left != right),
            Self::And => f64::from(left != 0.0 && right != 0.0),
            Self::Or => f64::from(left != 0.0 || right != 0.0),
            // `f64::min` may give either zero for 0 and -0, depending on the processor.
            Self::Min => [left, right][usize::from(right < left)],
            Self::Max => [left, right][usize::from(right > left)],
            Self::Power => libm::pow(left, right),
            Self::Atan2 => libm::atan2(left, right).to_degrees(),
        }
    }

    /// How tightly it binds as an infix sign; higher is tighter.
    pub fn precedence(self) -> u8 {
        match self {
            Self::Or => 1,
            Self::And => 2,
            Self::Add | Self::Subtract => 4,
            Self::Multiply | Self::Divide | Self::Remainder => 5,
            _ => 3,
        }
    }
}
