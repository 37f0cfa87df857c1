//! PNG and PGM images, with a pixel for each cell. A light pixel is free.

use std::io::Cursor;

use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader};

use super::document::{Document, Format};
use super::gaps::two_gaps;
use crate::rules::Code;
use crate::{Cell, Grid, InputError};

/// 8,192 by 8,192. Decoding takes up to eight bytes a pixel.
const MAX_PIXELS: u64 = 1 << 26;
/// A robot's map (as ROS writes it) has 254 where it is free and 205 where it is unknown, which is not free.
const MAX_BLOCKED_LIGHTNESS: u32 = 205;
/// A pixel that is blocked, and yet lighter than this, is not plainly a wall.
const MAX_WALL_LIGHTNESS: u32 = 50;
/// A pixel whose channels differ by more than this is coloured. The tint of scanned paper stays below it.
const MAX_GREY_CHROMA: u32 = 64;

/// Whether `bytes` begin as a PNG image does, or one of the Netpbm family, such as PGM.
pub fn is_image(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Pnm) => bytes.get(2).is_some_and(u8::is_ascii_whitespace),
        Ok(ImageFormat::Bmp) => bytes.contains(&0),
        Ok(format) => matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif),
        Err(_) => false,
    }
}

/// `has_ends` says whether the caller has a start or exits of its own.
pub fn read(bytes: &[u8], is_inverted: bool, has_ends: bool) -> Result<Document, InputError> {
    let unreadable = |cause: &dyn std::fmt::Display| InputError::new(format!("this image cannot be read: {cause}"));
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| unreadable(&error))?;
    if !matches!(reader.format(), Some(ImageFormat::Png | ImageFormat::Pnm)) {
        return Err(unreadable(&"it is neither PNG nor PGM; save it as PNG"));
    }
    let decoder = reader.into_decoder().map_err(|error| unreadable(&error))?;
    let (width, height) = decoder.dimensions();
    if width == 0 || height == 0 {
        return Err(unreadable(&"it has no pixels"));
    }
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(InputError::too_large(format!(
            "an image may have {MAX_PIXELS} pixels, and this one is {width} wide and {height} high"
        )));
    }
    let image = DynamicImage::from_decoder(decoder).map_err(|error| unreadable(&error))?;
    if let Some(cell) = first_coloured(&image) {
        return Err(InputError::invalid(format!(
            "the pixel {cell} is coloured, so it could be a wall or a mark on the floor; paint walls black and the \
             floor white, and give the end points with --start X,Y and --exit X,Y"
        )));
    }
    let pixels = image.into_luma_alpha8();

    let mut doubtful = 0_u64;
    let code = |&image::LumaA([luma, alpha]): &image::LumaA<u8>| {
        // What is transparent shows the floor.
        let ink = u32::from(if is_inverted { luma } else { u8::MAX - luma }) * u32::from(alpha) / 255;
        let lightness = 255 - ink;
        doubtful += u64::from((MAX_WALL_LIGHTNESS + 1..=MAX_BLOCKED_LIGHTNESS).contains(&lightness));
        if lightness > MAX_BLOCKED_LIGHTNESS { Code::FREE } else { Code::WALL }
    };
    let grid = Grid::from_codes(width as usize, pixels.pixels().map(code).collect())?;
    let gaps = two_gaps(width, height, |cell| grid.is_free(cell)).filter(|_| !has_ends);
    if !has_ends && !is_inverted && two_gaps(width, height, |cell| !grid.is_free(cell)).is_some() {
        return Err(InputError::invalid(
            "its border is light but for two gaps, so the walls may be the light pixels; if they are, give --invert",
        ));
    }
    let mut document = Document::new(Format::Image, grid, None, Vec::new());
    if doubtful > 0 {
        let pixels = common::display::counted(doubtful, "grey pixel");
        document.notices.push(format!("it has {pixels}, which no route may enter"));
    }
    document.enter_by(gaps);
    Ok(document)
}

fn first_coloured(image: &DynamicImage) -> Option<Cell> {
    if !image.color().has_color() {
        return None;
    }
    image.pixels().find_map(|(x, y, image::Rgba([red, green, blue, alpha]))| {
        let chroma = red.max(green).max(blue) - red.min(green).min(blue);
        (u32::from(chroma) * u32::from(alpha) / 255 > MAX_GREY_CHROMA).then_some(Cell::new(x, y))
    })
}
